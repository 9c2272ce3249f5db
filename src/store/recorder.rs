//! The records as a game uses them: whatever goes wrong, play goes on and nothing is dropped.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use brain_games::text::tr;

use super::identity::{Identity, Owners};
use super::rescue::Rescue;
use super::{
    Batch, Bookmark, Error, PATIENCE, Result, Store, bookmarks, path, schema, waiting, write,
};
use crate::name::Name;

const COURTESY_PATIENCE: Duration = Duration::from_millis(40);
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// What the player should know about the records. A file is where the unsaved rows are.
pub enum Notice {
    Stopped(Error, Option<PathBuf>),
    Resumed,
    NoBackup(Error),
    SetAside { rounds: usize, file: PathBuf },
    Lost { rounds: usize, file: Option<PathBuf> },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |file: &PathBuf| format!("\"{}\"", file.display());
        f.write_str(&match self {
            Self::Stopped(error, None) => {
                tr!("warning: {error} Play goes on, but is not being saved.", error)
            }
            Self::Stopped(error, Some(file)) => tr!(
                "warning: {error} Play goes on, but is not being saved there. Meanwhile it goes to \
                 {file}, which can be imported.",
                error,
                file = quoted(file)
            ),
            Self::Resumed => tr!("note: Saving works again, and has caught up."),
            Self::NoBackup(error) => tr!("warning: No backup was made. {error}", error),
            Self::SetAside { rounds: 0, file } => tr!(
                "note: Your moves could not be saved, and went to a file. Add it later with: \
                 brain-games import {file}",
                file = quoted(file)
            ),
            Self::SetAside { rounds, file } => tr!(
                "note: {n} round could not be saved, and went to a file. Add it later with: \
                 brain-games import {file}"
                    | "note: {n} rounds could not be saved, and went to a file. Add it later \
                       with: brain-games import {file}"
                        % *rounds,
                file = quoted(file)
            ),
            Self::Lost { rounds, file } => {
                let lost = match rounds {
                    0 => tr!("error: Your moves could not be saved anywhere."),
                    _ => tr!("error: {n} round could not be saved anywhere."
                        | "error: {n} rounds could not be saved anywhere." % *rounds),
                };
                let part =
                    |it| tr!("{lost} Only the first part is in {file}.", lost, file = quoted(it));
                file.as_ref().map_or(lost.clone(), part)
            }
        })
    }
}

/// A handle, so that the thread that hears a signal can save what the game could not.
#[derive(Clone)]
pub struct Recorder(Arc<Mutex<Writer>>);

#[derive(Default)]
struct Writer {
    is_off: bool,
    /// Opened by the first save, so that starting a game never waits for the disk.
    store: Option<Store>,
    /// Kept from one read to the next, since opening the file takes longer than most queries.
    reader: Option<Store>,
    /// Whom the visit's names meant when it met them, whatever they are called by now.
    known: Vec<Identity>,
    /// More of those, from the thread that looks them up.
    lookup: Option<mpsc::Receiver<Identity>>,
    /// The threads that look names up and then make a backup, if the last visit left none.
    errands: Vec<JoinHandle<()>>,
    unsaved: Rescue,
    needs_backup: bool,
    /// Set while the records are out of order.
    retry_at: Option<Instant>,
    notice: Option<Notice>,
}

impl Recorder {
    pub fn new(is_on: bool) -> Self {
        Self(Arc::new(Mutex::new(Writer { is_off: !is_on, ..Writer::default() })))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Writer) -> T) -> T {
        let result = work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
        waiting::block_if_interrupted();
        result
    }

    pub fn is_on(&self) -> bool {
        self.with(|writer| !writer.is_off)
    }

    /// Whether all that has been played is in the records.
    pub fn is_saving(&self) -> bool {
        self.with(|writer| writer.is_saving())
    }

    /// Whether there is a file to read. Without one, a read builds an empty database, which is slow.
    pub fn has_records(&self) -> bool {
        self.is_saving() && path().is_ok_and(|path| path.exists())
    }

    /// What the player has yet to be told.
    pub fn take_notice(&self) -> Option<Notice> {
        self.with(|writer| writer.notice.take())
    }

    /// From now on `names` mean whoever has them at this moment. It does not wait for the disk.
    pub fn meet(&self, names: &[Name]) {
        self.with(|writer| {
            writer.known().retain(|it| names.iter().all(|name| name.key() != it.name.key()));
            writer.look_up(names.to_vec());
        });
    }

    /// Brings `names` up to date with any rename or merge in another window.
    pub fn follow_renames(&self, names: &mut [Name]) {
        // All are looked up first, since one may have taken the name of another.
        let now = Vec::from_iter(names.iter().map(|name| self.identity_now(name)));
        for (name, now) in names.iter_mut().zip(now) {
            if let Some(now) = now.filter(|now| now.name.key() != name.key()) {
                *name = now.name.clone();
                self.with(|writer| writer.known.insert(0, now));
            }
        }
    }

    fn identity_now(&self, name: &Name) -> Option<Identity> {
        let known =
            self.with(|it| it.known().iter().find(|it| it.name.key() == name.key()).cloned())?;
        let find = |db: &_| Ok(known.find(db)?.map(|it| Identity::of(db, it)).transpose()?);
        self.peek(|store| store.query(find))
    }

    /// The result of `query`, unless the records are off or out of order.
    pub fn read<T>(&self, query: impl FnOnce(&Store) -> Result<T>) -> Option<T> {
        self.with(|writer| {
            let began = Instant::now();
            let result = writer.is_saving().then(|| writer.read(PATIENCE, query))?;
            result.map_err(|error| writer.fail(error, began)).ok()
        })
    }

    /// For what is only a courtesy: a lock or a fault just means going without it.
    pub fn peek<T>(&self, query: impl FnOnce(&Store) -> Result<Option<T>>) -> Option<T> {
        self.has_records()
            .then(|| self.with(|writer| writer.read(COURTESY_PATIENCE, query)))?
            .ok()?
    }

    /// Saves `batch`, and the last move of the game that has these `seats`, if any. Returns false,
    /// and saves none of it, if another window has made that move first.
    pub fn save(&self, mut batch: Batch, seats: &[Bookmark]) -> bool {
        self.with(|writer| {
            if writer.is_off {
                return true;
            }
            let began = Instant::now();
            batch.players = writer.identities(&batch, seats);
            // A daily has one try, and only a write shows whether another window has moved first.
            let is_urgent = seats.iter().any(|it| it.day().is_some());
            let written = match writer.retry_at {
                None => Some(writer.write(&batch, seats, PATIENCE)),
                Some(at) if is_urgent || at <= began => {
                    Some(writer.write(&batch, seats, Duration::ZERO))
                }
                Some(_) => None,
            };
            if let Some(Ok(counts)) = written {
                return counts;
            }
            if !batch.is_empty() || !seats.is_empty() {
                writer.unsaved.add(batch, seats);
            }
            if let Some(Err(error)) = written {
                writer.fail(error, began);
            }
            true
        })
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
        writer.errands.drain(..).for_each(|errand| drop(errand.join()));
        (writer.store, writer.reader) = (None, None);
        if !writer.unsaved.rows.is_empty()
            && writer.write(&Batch::default(), &[], patience).is_err()
        {
            let mut unsaved = std::mem::take(&mut writer.unsaved);
            return Some(match (unsaved.write(), unsaved.file, unsaved.rows.rounds.len()) {
                (true, Some(file), rounds) => Notice::SetAside { rounds, file },
                (_, file, rounds) => Notice::Lost { rounds, file },
            });
        }
        if std::mem::take(&mut writer.needs_backup)
            && let Err(error) =
                path().and_then(|path| Store::connect(&path, patience)?.back_up_if_due())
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

    fn known(&mut self) -> &mut Vec<Identity> {
        self.known.extend(self.lookup.take().into_iter().flatten());
        &mut self.known
    }

    /// Those of the known players who have a row in `batch` or one of `seats`.
    fn identities(&mut self, batch: &Batch, seats: &[Bookmark]) -> Vec<Identity> {
        let mut keys =
            Vec::from_iter(batch.names().chain(seats.iter().map(|it| &it.player)).map(Name::key));
        keys.sort();
        keys.dedup();
        let known = self.known();
        keys.iter()
            .filter_map(|key| known.iter().find(|it| it.name.key() == *key).cloned())
            .collect()
    }

    /// Starts a thread that finds who has `names`. The first also sees to it that there is a backup.
    fn look_up(&mut self, names: Vec<Name>) {
        let Some(path) = path().ok().filter(|path| self.is_saving() && path.exists()) else {
            return;
        };
        let ((found, lookup), is_first) = (mpsc::channel(), self.errands.is_empty());
        let errand = move || {
            let mut store = Store::connect(&path, COURTESY_PATIENCE)?;
            if store.query(schema::format_of)? == 0 {
                return Ok(());
            }
            // Before format 4 the players have no ids to know them by.
            store.migrate()?;
            for name in &names {
                store.identity(name)?.into_iter().for_each(|it| drop(found.send(it)));
            }
            drop(found);
            if is_first { store.back_up_if_behind() } else { Ok(()) }
        };
        self.lookup = Some(lookup);
        // A fault here is met again, and told, by the first save or by the backup at the end.
        self.errands.push(thread::spawn(move || drop::<Result<()>>(errand())));
    }

    fn read<T>(
        &mut self,
        patience: Duration,
        query: impl FnOnce(&Store) -> Result<T>,
    ) -> Result<T> {
        let store = match self.reader.take().filter(Store::is_current) {
            Some(store) => store.with_patience(patience)?,
            None => Store::open_waiting(patience)?,
        };
        let found = query(&store)?;
        self.reader = Some(store);
        Ok(found)
    }

    /// Writes all that is unsaved and then `batch`, or nothing. Returns whether the move counts.
    fn write(&mut self, batch: &Batch, seats: &[Bookmark], patience: Duration) -> Result<bool> {
        self.store.take_if(|store| store.is_replaced());
        let store = self.store.take().map_or_else(|| Store::create(&path()?, patience), Ok)?;
        let (unsaved, known) = (&self.unsaved.rows, &self.known);
        let (counts, met) = store.change(|db| {
            write::add(db, &mut Owners::new(db, &unsaved.players)?, unsaved)?;
            let owners = &mut Owners::new(db, &batch.players)?;
            if !bookmarks::advance(db, owners, seats, batch.rounds.len())? {
                return Ok((false, Vec::new()));
            }
            write::add(db, owners, batch)?;
            let names = batch.names().chain(seats.iter().map(|it| &it.player));
            let strangers = names.filter(|name| known.iter().all(|it| it.name.key() != name.key()));
            let met = strangers.map(|name| {
                Ok(Identity { name: name.clone(), ..Identity::of(db, owners.of(name)?)? })
            });
            Ok((true, met.collect::<rusqlite::Result<_>>()?))
        })?;
        self.known.extend(met);
        self.needs_backup |=
            !(self.unsaved.rows.is_empty() && batch.is_empty() && seats.is_empty());
        self.unsaved.clear();
        // A retry opens the file with no wait for locks, which later saves must not inherit.
        self.store = (patience == PATIENCE).then_some(store);
        if self.retry_at.take().is_some() {
            self.notice = Some(Notice::Resumed);
        }
        // New records were not there to be backed up when the visit began.
        if self.errands.is_empty() && self.store.is_some() && self.needs_backup {
            self.look_up(Vec::new());
        }
        Ok(counts)
    }

    fn fail(&mut self, error: Error, began: Instant) {
        (self.store, self.reader) = (None, None);
        // A try at a large damaged file is slow, so it is made less often.
        let pause = if error.is_damage() { began.elapsed() * 20 } else { Duration::ZERO };
        if !waiting::is_interrupted()
            && self.retry_at.replace(Instant::now() + pause.max(RETRY_AFTER)).is_none()
        {
            self.notice = Some(Notice::Stopped(error, self.unsaved.file.clone()));
        }
    }
}
