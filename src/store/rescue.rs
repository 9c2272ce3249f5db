//! What could not be saved. It is kept in a file for `import` as play goes on, since a window
//! that is closed may give no time for that.

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs, io};

use super::{Batch, Bookmark, export, path};

/// Up to this many saves, each rewrites the file.
const ALWAYS_WRITTEN: usize = 50;
/// After that, a write waits this many times as long as the last one took. A person is slower.
const PAUSE_FOR_EACH_WRITE: u32 = 20;

#[derive(Default)]
pub(super) struct Rescue {
    pub rows: Batch,
    pub file: Option<PathBuf>,
    saves: usize,
    next_write: Option<Instant>,
}

impl Rescue {
    pub fn add(&mut self, batch: Batch, seats: &[Bookmark]) {
        let Batch { players, rounds, results, bookmarks, memos } = &mut self.rows;
        let is_new = |name: &crate::name::Name| players.iter().all(|it| it.name != *name);
        let newcomers = Vec::from_iter(batch.players.into_iter().filter(|it| is_new(&it.name)));
        players.extend(newcomers);
        rounds.extend(batch.rounds);
        results.extend(batch.results);
        memos.extend(batch.memos);
        for seat in batch.bookmarks.iter().chain(seats) {
            // Only the new inputs are copied, so that a long game costs no more for each move.
            let known =
                bookmarks.iter().rposition(|it| (it.play, it.seat) == (seat.play, seat.seat));
            let mut inputs = known.map(|at| bookmarks.remove(at).inputs).unwrap_or_default();
            inputs.extend_from_slice(seat.inputs.get(inputs.len()..).unwrap_or_default());
            let (player, deal) = (seat.player.clone(), seat.deal.clone());
            bookmarks.push(Bookmark { inputs, player, deal, ..*seat });
        }
        self.saves += 1;
        let began = Instant::now();
        if self.saves <= ALWAYS_WRITTEN || self.next_write.is_none_or(|next| next <= began) {
            self.write();
            self.next_write = Some(Instant::now() + began.elapsed() * PAUSE_FOR_EACH_WRITE);
        }
    }

    /// Writes all the rows to the first folder that takes them, and returns whether one did.
    pub fn write(&mut self) -> bool {
        let beside_the_records = path().ok().and_then(|path| Some(path.parent()?.to_owned()));
        let folders =
            [beside_the_records, env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())];
        let written = folders.into_iter().flatten().find_map(|folder| self.write_in(&folder).ok());
        let Some(file) = written else { return false };
        if let Some(earlier) = self.file.replace(file.clone()).filter(|earlier| *earlier != file) {
            let _ = fs::remove_file(earlier);
        }
        true
    }

    fn write_in(&self, folder: &Path) -> io::Result<PathBuf> {
        let draft = export::to_a_new_file(&self.rows, folder)?;
        let file = match self.file.clone().filter(|file| file.parent() == Some(folder)) {
            Some(file) => file,
            None => {
                let mut name = tempfile::Builder::new();
                name.prefix("brain-games-unsaved-").suffix(".json").tempfile_in(folder)?.keep()?.1
            }
        };
        Ok(draft.persist(&file).map(|_| file)?)
    }

    /// For when the rows are in the records.
    pub fn clear(&mut self) {
        if let Some(file) = std::mem::take(self).file {
            // If it stays, importing it adds nothing.
            let _ = fs::remove_file(file);
        }
    }
}
