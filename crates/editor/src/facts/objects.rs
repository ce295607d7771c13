//! The results of analysis, as facts for the page.

use super::BigNumber;
use lifeboard_analysis::{Fate, Growth, GrowthKind, Identity, Kind, Prediction, Tally};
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

/// What would happen if the stamp were placed where it is.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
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
            Prediction::StampIsEaten => Self::StampIsEaten,
            Prediction::Eats(eaten) => Self::Eats { eaten: eaten.as_ref().map(ObjectCount::from) },
            Prediction::Settles { generation, left } => Self::Settles {
                generation: generation.into(),
                left: left.as_ref().map(|tallies| tallies.iter().map(ObjectCount::from).collect()),
            },
        }
    }
}
