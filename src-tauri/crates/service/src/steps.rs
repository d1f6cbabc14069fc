//! Undo and redo of a named step.

use hahmo_api::commands::{Handle, NextSteps, Steps, TakeStep};
use hahmo_api::{ErrorClass, Message, Result, msg, refuse};
use hahmo_store::Direction;

use crate::Service;

impl Handle<NextSteps> for Service {
    fn handle(&self, NextSteps { scope }: NextSteps) -> Result<Steps> {
        self.database.read(|read| {
            Ok(Steps { undo: read.next_step(scope, Direction::Undo)?, redo: read.next_step(scope, Direction::Redo)? })
        })
    }
}

impl Handle<TakeStep> for Service {
    fn handle(&self, request: TakeStep) -> Result<Message> {
        self.database.write(None, |write| {
            let step = match &request {
                TakeStep::Redo(step) => return Ok(msg!("redone", step = write.take_step(*step, Direction::Redo)?)),
                TakeStep::Undo(step) => Some(*step),
                TakeStep::UndoWrite(id) => write.read().step_of_write(id)?,
            };
            let step = step.ok_or_else(|| refuse!("step-gone").of_class(ErrorClass::Conflict))?;
            Ok(msg!("undone", step = write.take_step(step, Direction::Undo)?))
        })
    }
}
