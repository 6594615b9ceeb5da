//! Running work side by side, with results that do not depend on how many jobs run.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Runs `work` on `0..count`, and hands the results to `each` in that order until it breaks.
pub fn in_order<T: Send, B: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
    each: impl FnMut(usize, T) -> ControlFlow<B> + Send,
) -> Option<B> {
    let next = AtomicUsize::new(0);
    let shared = Mutex::new((0, BTreeMap::new(), each, None));
    let worker = || {
        while let Ok(index) = next.fetch_update(Relaxed, Relaxed, |i| (i < count).then(|| i + 1)) {
            let result = work(index);
            let (due, waiting, each, broken) = &mut *shared.lock().expect("no worker panics");
            waiting.insert(index, result);
            while broken.is_none()
                && let Some(result) = waiting.remove(due)
            {
                *broken = each(*due, result).break_value();
                *due += 1;
            }
            if broken.is_some() {
                next.store(count, Relaxed);
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..jobs.min(count) {
            scope.spawn(worker);
        }
        worker();
    });
    shared.into_inner().expect("no worker panics").3
}

pub fn map<I: Sync, T: Send>(jobs: usize, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    let mut results = Vec::new();
    let collect = |_, result| {
        results.push(result);
        ControlFlow::<()>::Continue(())
    };
    in_order(jobs, items.len(), |index| work(&items[index]), collect);
    results
}
