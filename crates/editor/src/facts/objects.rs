//! The results of analysis, as facts for the page.

use super::BigNumber;
use lifeboard_analysis::{Fate, Growth, GrowthKind, Identity, Kind, Phases, Prediction, Statistics, Tally};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LifeObject {
    pub name: Option<String>,
    pub apgcode: Option<String>,
    pub behaviour: Behaviour,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Behaviour {
    Empty,
    StillLife,
    Oscillator {
        period: u32,
    },
    Spaceship {
        period: u32,
        motion: Motion,
    },
    /// `output` is what one period makes, with a separate count for each direction in which spaceships leave.
    Gun {
        period: u32,
        output: Vec<ObjectCount>,
    },
    Puffer {
        period: u32,
        motion: Motion,
        output: Vec<ObjectCount>,
    },
    Rake {
        period: u32,
        motion: Motion,
        output: Vec<ObjectCount>,
    },
    Dies {
        generations: u32,
    },
    Settles {
        generations: u32,
    },
    /// It neither repeats nor settles in the generations that were searched.
    Undecided {
        generations: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Motion {
    /// The cells that it moves right in one period. `dy` is the cells that it moves down.
    pub dx: i32,
    pub dy: i32,
    /// The speed in Life's notation, such as `c/4` or `(2,1)c/6`.
    pub speed: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ObjectCount {
    /// `None` for cells that are still active. The count is then of cells.
    pub object: Option<LifeObject>,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CensusRow {
    /// `None` for cells that are still active. The count is then of cells.
    pub object: Option<LifeObject>,
    pub count: usize,
    /// One of the objects as RLE.
    pub sample: String,
}

/// An oscillator with more cells than this that are ever alive gets no map of their periods.
const MOST_MAPPED_CELLS: usize = 20_000;

/// What is known of a periodic object besides its behaviour.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub statistics: Statistics,
    /// For each cell of an oscillator that is ever alive: its column and row from the corner of their box, and its period.
    pub cell_periods: Vec<[u32; 3]>,
}

impl From<&Phases> for Figures {
    fn from(phases: &Phases) -> Self {
        let cells = Some(phases.cell_periods()).filter(|cells| cells.len() <= MOST_MAPPED_CELLS).unwrap_or_default();
        let (left, top) = (cells.iter().map(|(cell, _)| cell.x).min(), cells.iter().map(|(cell, _)| cell.y).min());
        let from = |at: i128, first: Option<i128>| u32::try_from(at - first?).ok();
        let cell_periods = cells.iter().map(|&(cell, period)| Some([from(cell.x, left)?, from(cell.y, top)?, period]));
        Self { statistics: phases.statistics(), cell_periods: cell_periods.collect::<Option<_>>().unwrap_or_default() }
    }
}

/// What would happen if the stamp were placed where it is.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Outlook {
    Pending,
    /// Nothing is worked out while the board runs.
    Running,
    /// The board has too many cells, or grows too fast.
    TooLarge,
    NeverMeet,
    /// They do not meet in so many generations, and what comes after is not known.
    NoMeetingSoon {
        generations: u32,
    },
    /// They meet, and have not settled so many generations on.
    Unsettled {
        generations: u32,
    },
    /// They meet, and afterwards there is a gun, a puffer or a rake.
    Grows {
        behaviour: Behaviour,
    },
    /// They meet, and afterwards are one oscillator.
    Oscillates {
        period: u32,
    },
    /// A ship is turned, and nothing is harmed. `afterwards` is what comes of it, if that is more than its flying away.
    Turns {
        ship: LifeObject,
        is_stamp: bool,
        afterwards: Option<Box<Outlook>>,
    },
    /// The board settles, with some objects made and some of its own gone.
    Changes {
        generation: BigNumber,
        made: Vec<ObjectCount>,
        gone: Vec<ObjectCount>,
        is_stamp_unharmed: bool,
    },
    AllGone {
        generation: BigNumber,
    },
    StampIsEaten,
    /// The stamp survives. What it eats is given if that is one kind of object.
    Eats {
        eaten: Option<ObjectCount>,
    },
    /// What is left is given if a census can be taken of it, the commonest first.
    Settles {
        generation: BigNumber,
        left: Option<Vec<ObjectCount>>,
    },
}

impl Motion {
    fn new(period: u32, dx: i32, dy: i32) -> Self {
        Self { dx, dy, speed: lifeboard_analysis::speed_notation(period, dx, dy).unwrap_or_default() }
    }
}

impl From<&Growth> for Behaviour {
    fn from(growth: &Growth) -> Self {
        let (period, motion) = (growth.period, Motion::new(growth.period, growth.dx, growth.dy));
        let output = growth.streams().iter().map(ObjectCount::from).collect();
        match growth.kind {
            GrowthKind::Gun => Self::Gun { period, output },
            GrowthKind::Rake => Self::Rake { period, motion, output },
            _ => Self::Puffer { period, motion, output },
        }
    }
}

impl From<&Identity> for LifeObject {
    fn from(identity: &Identity) -> Self {
        let period = identity.period;
        let behaviour = match (&identity.growth, identity.kind) {
            (Some(growth), _) => growth.into(),
            (_, Kind::StillLife) => Behaviour::StillLife,
            (_, Kind::Oscillator) => Behaviour::Oscillator { period },
            (_, Kind::Spaceship) => {
                Behaviour::Spaceship { period, motion: Motion::new(period, identity.dx, identity.dy) }
            }
            (_, Kind::Unknown(Fate::Dies(generations))) => Behaviour::Dies { generations },
            (_, Kind::Unknown(Fate::Settles(generations))) => Behaviour::Settles { generations },
            (_, Kind::Unknown(Fate::Undecided(generations))) => Behaviour::Undecided { generations },
            _ => Behaviour::Empty,
        };
        Self { name: identity.name.map(str::to_owned), apgcode: identity.apgcode.clone(), behaviour }
    }
}

impl From<&Tally> for ObjectCount {
    fn from(tally: &Tally) -> Self {
        Self { object: tally.identity.as_ref().map(LifeObject::from), count: tally.count }
    }
}

impl From<&Prediction> for Outlook {
    fn from(prediction: &Prediction) -> Self {
        match prediction {
            Prediction::NeverMeet => Self::NeverMeet,
            &Prediction::NoMeetingSoon { generations } => Self::NoMeetingSoon { generations },
            &Prediction::Unsettled { generations } => Self::Unsettled { generations },
            Prediction::Grows(growth) => Self::Grows { behaviour: growth.into() },
            Prediction::AllGone { generation } => Self::AllGone { generation: generation.into() },
            &Prediction::Oscillates { period } => Self::Oscillates { period },
            Prediction::Turns { ship, is_stamp, afterwards } => Self::Turns {
                ship: ship.into(),
                is_stamp: *is_stamp,
                afterwards: afterwards.as_deref().map(|afterwards| Box::new(afterwards.into())),
            },
            Prediction::Changes { generation, made, gone, is_stamp_unharmed } => Self::Changes {
                generation: generation.into(),
                made: made.iter().map(ObjectCount::from).collect(),
                gone: gone.iter().map(ObjectCount::from).collect(),
                is_stamp_unharmed: *is_stamp_unharmed,
            },
            Prediction::StampIsEaten => Self::StampIsEaten,
            Prediction::Eats(eaten) => Self::Eats { eaten: eaten.as_ref().map(ObjectCount::from) },
            Prediction::Settles { generation, left } => Self::Settles {
                generation: generation.into(),
                left: left.as_ref().map(|tallies| tallies.iter().map(ObjectCount::from).collect()),
            },
        }
    }
}
