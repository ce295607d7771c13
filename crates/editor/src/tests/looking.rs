use super::*;

#[test]
fn a_cell_is_explained_by_the_rule_and_the_board() {
    for (pattern, (x, y), sentence) in [
        ("obo$bo$obo!", (1, 1), "Alive, with 4 neighbours: dies of overcrowding."),
        ("3o!", (0, 0), "Alive, with 1 neighbour: dies of loneliness."),
        ("3o!", (1, 0), "Alive, with 2 neighbours: survives."),
        ("3o!", (1, 1), "Dead, with 3 neighbours: is born."),
        ("#r B3/S2-i34q\n3o!", (1, 0), "Alive, with 2 neighbours in this arrangement: dies."),
        ("#r B3/S13\n3o!", (1, 0), "Alive, with 2 neighbours: dies, since this rule has no survival on 2."),
        ("#r /2/4\nAB$A!", (1, 0), "Dying: dead in 2 generations, whatever its neighbours do."),
        ("x = 6, y = 6, rule = B3/S23:T6,6\n5bo$5bo$5bo!", (-3, -2), "Dead, with 3 neighbours: is born."),
    ] {
        let mut bench = Workbench::with(pattern);
        bench.set_lens(Lens::Why, true);
        bench.point_at(Some(bench.pixel((x, y))));
        assert_eq!(bench.explanation().as_deref(), Some(sentence));
    }
}

proptest! {
    #![proptest_config(oracle::seeded(60))]

    #[test]
    fn the_marks_of_why_are_the_next_generation(rule in oracle::rules(), shape in oracle::shapes(), soup in oracle::clumps()) {
        let mut universe = empty(&Oracle::new(rule, shape).rule_string());
        soup.into_iter().for_each(|((x, y), state)| _ = universe.set(x, y, state));
        let view = Rect::sized(Cell::new(-35, -35), 40, 60).intersection(&universe.rule().topology.rect()).unwrap();
        let marked = lifeboard_analysis::next_generation(&universe, &view).unwrap();
        universe.step(1_u32).unwrap();
        let live = |cells: &lifeboard_core::cells::Bitmap| cells.cells().filter(|&(cell, state)| state == 1 && view.contains(cell)).collect::<std::collections::BTreeSet<_>>();
        prop_assert_eq!(live(&marked), live(&universe.copy(&view).unwrap()));
    }
}

#[test]
fn a_gif_of_an_oscillator_has_one_frame_for_each_phase() {
    let mut bench = Workbench::with("xp15_4r4z4r4");
    bench.board.resize(400, 300, 1.0);
    bench.film().unwrap();
    while bench.progress().is_some() {
        bench.work(100.0);
        if let Some(scene) = bench.take_shot() {
            let mut pixels = scene.raster.dots.into_flattened();
            pixels.resize(4 * 400 * 300, 0);
            bench.give_shot(pixels);
        }
    }
    let Finding::Gif(bytes) = bench.take_finding() else { panic!("no GIF") };
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let frames: Vec<Vec<u8>> =
        std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.buffer.to_vec())).collect();
    assert_eq!((frames.len(), frames.iter().collect::<std::collections::HashSet<_>>().len()), (15, 15));
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
}

#[test]
fn ages_are_the_same_however_a_generation_is_reached() {
    let ages_after = |route: &[u64]| {
        let mut bench = Workbench::with("b2o$2o$bo!");
        bench.set_lens(Lens::Ages, true);
        for &generation in route {
            bench.seek(generation);
            bench.frame();
            while bench.work(100.0) == 0.0 {}
        }
        bench.scene().raster.dots
    };
    let one_by_one = ages_after(&(0..=130).collect::<Vec<_>>());
    assert!(one_by_one.iter().collect::<std::collections::HashSet<_>>().len() > 20);
    assert!(ages_after(&[130]) == one_by_one && ages_after(&[140, 131, 130]) == one_by_one);
}
