//! A table as a grid, which the user can import as any kind.

use hahmo_api::{Result, msg};

use super::super::grid::Grid;
use super::super::incoming::{Content, Piece};
use super::brew::Brew;
use super::listed::Listed;
use super::record::Record;
use super::values::each;
use super::{TABLE_LIST, prose};

pub fn read(listed: &Listed, brew: &Brew) -> Result<Piece<'static>> {
    let record = Record::new(&listed.value, TABLE_LIST, brew);
    record.pass_over("caption colStyles style isStriped isNameGenerator chapter parentEntity data");
    let mut grid = Grid::default();
    grid.push(0, prose::cells(record.get("colLabels")))?;
    grid.headed = !grid.lines.is_empty();
    for (index, row) in each(record.get("rows")).iter().enumerate() {
        grid.push(index + 1, prose::cells(row))?;
    }
    grid.warnings.extend(listed.notes.iter().chain(&listed.faults).cloned());
    grid.warnings.extend(record.unread().map(|names| msg!("unused-property", name = names)));
    Ok(Piece { title: record.name(), title_line: None, kind: None, content: Content::Grid(grid) })
}
