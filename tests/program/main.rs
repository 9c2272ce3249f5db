//! The real program, through pipes and in a pseudo-terminal.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod bad_input;
mod boards;
mod bookmarks;
mod clocks;
mod coach;
#[cfg(unix)]
mod colour;
mod daily;
mod damage;
mod dialogue;
mod docs;
mod durability;
mod exam;
#[cfg(unix)]
mod expect;
mod explain;
mod export;
mod formats;
mod fun;
mod goals;
mod golden;
mod grids;
mod help;
mod identity;
mod impossible;
#[cfg(unix)]
mod keys;
mod ladders;
mod languages;
#[cfg(unix)]
mod memory;
mod menu;
mod merging;
mod model;
mod practice;
mod puzzles;
mod real_board;
mod records;
mod resume;
mod routes;
mod school;
#[cfg(unix)]
mod screens;
mod shared;
#[cfg(unix)]
mod shells;
mod sprint;
#[cfg(unix)]
mod stage;
mod stats;
mod tables;
#[cfg(unix)]
mod terminal;
mod together;
mod transfer;
mod variants;
#[cfg(unix)]
mod waiting;
mod words;
