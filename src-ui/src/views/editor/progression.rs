//! A class's named columns, as the familiar table of twenty levels.

use crate::prelude::*;
use crate::words::fold;

const LEVELS: usize = 20;

type Column = (String, Vec<String>);

/// A short column keeps its last value, as in the engine.
fn read(text: &str) -> Vec<Column> {
    let column = |line: &str| {
        let (name, cells) = line.split_once(':')?;
        let mut cells: Vec<_> = cells.split(',').map(|cell| cell.trim().to_owned()).collect();
        cells.resize(LEVELS, cells.last().cloned().unwrap_or_default());
        Some((name.trim().to_owned(), cells))
    };
    text.lines().filter_map(column).collect()
}

fn write(columns: &[Column]) -> String {
    columns.iter().map(|(name, cells)| format!("{name}: {}", cells.join(", "))).collect::<Vec<_>>().join("\n")
}

#[derive(Properties, PartialEq)]
pub struct ProgressionProps {
    pub text: String,
    pub on: Callback<String>,
}

#[component]
pub fn Progression(ProgressionProps { text, on }: &ProgressionProps) -> Html {
    let (columns, new_name) = (Rc::new(read(text)), use_state(String::new));
    let editing = |edit: super::edits::ListEdit<Column>| {
        on!([columns, on] | text | {
            let mut columns = (*columns).clone();
            edit(&mut columns, text);
            on.emit(write(&columns));
        })
    };
    // The levels below that had the same value follow, so a column takes one entry for each step.
    let cell = |column: usize, level: usize| {
        let (name, cells) = &columns[column];
        let done = editing(Box::new(move |columns, text| {
            let (cells, text) = (&mut columns[column].1, text.trim().replace(',', "."));
            let old = cells[level].clone();
            cells[level..].iter_mut().take_while(|cell| **cell == old).for_each(|cell| cell.clone_from(&text));
        }));
        let label = format!("{name}, {}", t!("level-of", level = level + 1));
        html! { <td><Input {label} value={cells[level].clone()} typing={Typing::Decimal} {done} /></td> }
    };
    let typed = fold(&new_name).replace('\'', "");
    let words: Vec<_> = typed.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = words.join("_");
    let is_free = !name.is_empty() && columns.iter().all(|(other, _)| *other != name);
    let append = editing(Box::new(|columns, name| columns.push((name, vec!["0".to_owned(); LEVELS]))));
    let add = on!([new_name] | () | {
        append.emit(name.clone());
        new_name.set(String::new());
    });
    html! {
        <>
            if !columns.is_empty() {
                <div class="progression">
                    <table>
                        <thead>
                            <tr>
                                <th>{ t!("ui-level") }</th>
                                for (index, (name, _)) in columns.iter().enumerate() {
                                    <th title={name.clone()}>
                                        { name.replace('_', " ") }
                                        <IconButton
                                            icon="x"
                                            class="tool"
                                            label={t!("ui-remove-name", name = name)}
                                            on={editing(Box::new(move |columns, _| _ = columns.remove(index))).reform(|()| String::new())}
                                        />
                                    </th>
                                }
                            </tr>
                        </thead>
                        <tbody>
                            for level in 0..LEVELS {
                                <tr><th>{ level + 1 }</th>{ for (0..columns.len()).map(|column| cell(column, level)) }</tr>
                            }
                        </tbody>
                    </table>
                </div>
            }
            <div class="row">
                <Input id="field-progression" placeholder={t!("ui-column-name")} value={(*new_name).clone()} typing={Typing::Code} on={bind(&new_name)} />
                <Button id="add-column" icon="plus" label={t!("ui-add")} disabled={!is_free} on={add} />
            </div>
        </>
    }
}
