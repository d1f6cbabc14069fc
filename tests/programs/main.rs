//! The `hahmo` program, as scripts and other processes meet it.

mod command_line;
mod durability;
mod limits;
mod manual;
mod server;
