//! The records as a game uses them: whatever goes wrong, play goes on and nothing is dropped.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fmt};

use brain_games::text::tr;

use super::{Batch, Daily, Error, PATIENCE, Result, Store, dailies, export, path, waiting, write};

const COURTESY_PATIENCE: Duration = Duration::from_millis(40);
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// What one input adds to the records.
#[derive(Default)]
pub struct Save {
    pub batch: Batch,
    /// In a daily, the moves that had been made before the input.
    pub follows: String,
}

/// What the player should know about the records.
pub enum Notice {
    Stopped(Error),
    Resumed,
    NoBackup(Error),
    SetAside { rounds: usize, file: PathBuf },
    Lost { rounds: usize },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Stopped(error) => {
                tr!("warning: {error} Play goes on, but is not being saved.", error)
            }
            Self::Resumed => tr!("note: Saving works again, and has caught up."),
            Self::NoBackup(error) => tr!("warning: No backup was made. {error}", error),
            Self::SetAside { rounds, file } => tr!(
                "note: {n} round could not be saved, and went to a file. Add it later with: \
                 brain-games import {file}"
                    | "note: {n} rounds could not be saved, and went to a file. Add it later \
                       with: brain-games import {file}"
                        % *rounds,
                file = format!("\"{}\"", file.display())
            ),
            Self::Lost { rounds } => {
                tr!("error: {n} round could not be saved anywhere."
                    | "error: {n} rounds could not be saved anywhere." % *rounds)
            }
        })
    }
}

/// A handle, so that the thread that hears a signal can save what the game could not.
#[derive(Clone)]
pub struct Keeper(Arc<Mutex<Writer>>);

#[derive(Default)]
struct Writer {
    is_off: bool,
    /// Opened by the first save, so that starting a game never waits for the disk.
    store: Option<Store>,
    unsaved: Vec<Save>,
    needs_backup: bool,
    /// Set while the records are out of order.
    retry_at: Option<Instant>,
    notice: Option<Notice>,
}

impl Keeper {
    pub fn new(is_on: bool) -> Self {
        Self(Arc::new(Mutex::new(Writer { is_off: !is_on, ..Writer::default() })))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Writer) -> T) -> T {
        let result = work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
        waiting::stand_by_if_leaving();
        result
    }

    /// Whether all that has been played is in the records.
    pub fn is_saving(&self) -> bool {
        self.with(|writer| writer.is_saving())
    }

    /// What the player has yet to be told.
    pub fn take_notice(&self) -> Option<Notice> {
        self.with(|writer| writer.notice.take())
    }

    /// The result of `query`, unless the records are off or out of order.
    pub fn read<T>(&self, query: impl FnOnce(&Store) -> Result<T>) -> Option<T> {
        self.with(|writer| {
            let began = Instant::now();
            writer.store.take_if(|store| store.is_replaced());
            let result = match &writer.store {
                _ if !writer.is_saving() => return None,
                Some(store) => query(store),
                None => Store::open().and_then(|store| query(&store)),
            };
            result.map_err(|error| writer.fail(error, began)).ok()
        })
    }

    /// For what is only a courtesy: a lock or a fault just means going without it.
    pub fn peek<T>(&self, query: impl FnOnce(&Store) -> Result<Option<T>>) -> Option<T> {
        // Making empty records to look in would take longer than the rest of the launch.
        let has_records = self.is_saving() && path().is_ok_and(|path| path.exists());
        let store = has_records.then(|| Store::open_waiting(COURTESY_PATIENCE).ok())??;
        query(&store).ok()?
    }

    /// If this is a move in a daily that another copy has taken further, nothing of it is
    /// saved, and the stored daily is returned.
    pub fn save(&self, save: Save) -> Option<Daily> {
        // A daily's move does not wait for the next retry, because only the write shows whether
        // another copy has moved first.
        let is_urgent = !save.batch.dailies.is_empty();
        self.put_off(save);
        self.with(|writer| {
            let began = Instant::now();
            let patience = match writer.retry_at {
                None if !writer.is_off => PATIENCE,
                Some(retry_at) if is_urgent || retry_at <= began => Duration::ZERO,
                _ => return None,
            };
            writer.write(patience).map_err(|error| writer.fail(error, began)).ok()?
        })
    }

    /// Leaves `save` to [`finish`](Self::finish), which does not wait long for a lock.
    pub fn put_off(&self, save: Save) {
        self.with(|writer| writer.unsaved.extend((!writer.is_off).then_some(save)));
    }

    /// Rolls back whatever is being written, finishes, and lets nothing write again.
    pub fn finish_on_signal(&self) -> Option<Notice> {
        waiting::interrupt();
        let notice = self.finish(true);
        std::mem::forget(waiting::turn_to_write());
        notice
    }

    /// Ends a visit: saves what is left or sets it aside, and makes a backup.
    pub fn finish(&self, is_hurried: bool) -> Option<Notice> {
        let patience = Duration::from_millis(if is_hurried { 300 } else { 2000 });
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        writer.store = None;
        if !writer.unsaved.is_empty() && writer.write(patience).is_err() {
            return set_aside(std::mem::take(&mut writer.unsaved));
        }
        if std::mem::take(&mut writer.needs_backup)
            && let Err(error) =
                path().and_then(|path| Store::connect(&path, patience)?.back_up_unless_felt())
        {
            return Some(Notice::NoBackup(error));
        }
        writer.notice.take()
    }
}

impl Writer {
    fn is_saving(&self) -> bool {
        !self.is_off && self.retry_at.is_none()
    }

    /// Writes all that is unsaved, or none of it.
    fn write(&mut self, patience: Duration) -> Result<Option<Daily>> {
        self.store.take_if(|store| store.is_replaced());
        let store = self.store.take().map_or_else(|| Store::create(&path()?, patience), Ok)?;
        let ahead = store.change(|db| {
            let mut ahead = None;
            for Save { batch, follows } in &self.unsaved {
                let clear_unless_overtaken =
                    |daily| dailies::clear_unless_overtaken(db, daily, follows);
                ahead = batch.dailies.first().map(clear_unless_overtaken).transpose()?.flatten();
                if ahead.is_none() {
                    write::add_batch(db, batch)?;
                }
            }
            Ok(ahead)
        })?;
        self.needs_backup |= self.unsaved.drain(..).any(|save| !save.batch.is_empty());
        // A retry opens the file with no wait for locks, which later saves must not inherit.
        self.store = (patience == PATIENCE).then_some(store);
        if self.retry_at.take().is_some() {
            self.notice = Some(Notice::Resumed);
        }
        Ok(ahead)
    }

    fn fail(&mut self, error: Error, began: Instant) {
        self.store = None;
        // A try at a large damaged file is slow, so it is made less often.
        let pause = if error.is_damage() { began.elapsed() * 20 } else { Duration::ZERO };
        if !waiting::is_leaving()
            && self.retry_at.replace(Instant::now() + pause.max(RETRY_AFTER)).is_none()
        {
            self.notice = Some(Notice::Stopped(error));
        }
    }
}

/// Writes an export of `unsaved` to the first folder that takes it.
fn set_aside(unsaved: Vec<Save>) -> Option<Notice> {
    let mut all = Batch::default();
    for Save { batch, .. } in unsaved {
        all.rounds.extend(batch.rounds);
        all.results.extend(batch.results);
        all.memos.extend(batch.memos);
        for daily in batch.dailies {
            all.dailies.retain(|it| {
                (&it.player, it.date, it.puzzle) != (&daily.player, daily.date, daily.puzzle)
            });
            all.dailies.push(daily);
        }
    }
    let rounds = (all.counts().total() > 0).then_some(all.rounds.len())?;
    let beside_the_records = path().ok().and_then(|path| Some(path.parent()?.to_owned()));
    let folders =
        [beside_the_records, env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())];
    let file = folders.into_iter().flatten().find_map(|folder| {
        Some(export::to_a_new_file(&all, &folder, "brain-games-unsaved-").ok()?.keep().ok()?.1)
    });
    Some(file.map_or(Notice::Lost { rounds }, |file| Notice::SetAside { rounds, file }))
}
