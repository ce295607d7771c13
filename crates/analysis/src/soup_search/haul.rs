//! What a run of soups has left.

use super::Ending;

/// The soups that are named for each kind of object, and the longest-lived that are kept.
const SAMPLES: usize = 10;

#[derive(Debug, PartialEq)]
pub struct Find {
    pub apgcode: String,
    pub name: Option<&'static str>,
    pub count: u32,
    /// The first soups that made it. For soups that do not settle, all of them.
    pub samples: Vec<u64>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Haul {
    /// In the order that they were first seen, which puts the common ones where a search looks first.
    pub finds: Vec<Find>,
    /// Soups and their lifespans, the longest first.
    pub longest: Vec<(u64, u32)>,
}

impl Haul {
    /// Soups must be added in the order of their numbers.
    pub(super) fn add(&mut self, number: u64, ending: &Ending) {
        match ending {
            Ending::Settled { objects, lifespan } => {
                for object in objects {
                    let identity = &object.prototype.identity;
                    self.count(identity.apgcode.as_deref().unwrap_or("zz_OVERSIZED"), identity.name, number);
                }
                let place = self.longest.iter().take_while(|(_, other)| other >= lifespan).count();
                self.longest.insert(place, (number, *lifespan));
                self.longest.truncate(SAMPLES);
            }
            Ending::Grows { period, gain } => {
                self.count(&format!("yl{period}_{gain}"), Some("linear growth"), number);
            }
            Ending::Explodes => self.count("zz_EXPLOSIVE", Some("explosive growth"), number),
            Ending::Unsettled => self.count("zz_UNSETTLED", Some("unsettled soup"), number),
        }
    }

    fn count(&mut self, code: &str, name: Option<&'static str>, number: u64) {
        let Some(find) = self.finds.iter_mut().find(|find| find.apgcode == code) else {
            return self.finds.push(Find { apgcode: code.to_owned(), name, count: 1, samples: vec![number] });
        };
        find.count += 1;
        if (find.samples.len() < SAMPLES || !code.starts_with('x')) && find.samples.last() != Some(&number) {
            find.samples.push(number);
        }
    }
}
