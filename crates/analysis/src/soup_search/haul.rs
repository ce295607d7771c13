//! The results of a soup search.

use super::Ending;

/// How many sample soups are kept for each kind of object, and how many of the longest-lived soups.
const SAMPLES: usize = 10;

/// One kind of object, or one kind of soup that does not settle, and how often it was found.
#[derive(Debug, PartialEq)]
pub struct Find {
    pub apgcode: String,
    pub name: Option<&'static str>,
    pub count: u32,
    /// The numbers of the first soups that made the object. For soups that do not settle, all their numbers are kept.
    pub samples: Vec<u64>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Haul {
    /// The finds in the order that they were first seen. That puts the common ones first, where a linear search finds
    /// them soonest.
    pub finds: Vec<Find>,
    /// The longest-lived soups as `(number, lifespan in generations)`, the longest first.
    pub longest: Vec<(u64, u32)>,
}

impl Haul {
    /// Adds one soup's result. Soups must be added in the order of their numbers.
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
