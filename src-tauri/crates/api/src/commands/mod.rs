//! Every command, declared once. A request's type names its reply's, so a wrong call does not compile.

mod alter;
mod data;
mod fight;
mod import;
mod library;
mod pokeapi;
mod profiles;
mod rolls;
mod scenes;
mod steps;
mod tables;
mod trials;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use specta::Type;

pub use crate::Snapshot;
pub use alter::*;
pub use data::*;
pub use fight::*;
pub use import::*;
pub use library::*;
pub use pokeapi::*;
pub use profiles::*;
pub use rolls::*;
pub use scenes::*;
pub use steps::*;
pub use tables::*;
pub use trials::*;

use crate::tables::{Kind, Row};
use crate::{
    Bytes, Character, CharacterOdds, DiceRoll, Enemy, EnemyOdds, Entry, Error, ErrorClass, File, Foe, Message, Monster,
    Result, Suggestion, refuse,
};

pub trait Command: Serialize + DeserializeOwned {
    const NAME: &'static str;
    type Reply: Serialize + DeserializeOwned;
}

/// Implemented by the backend for each command.
pub trait Handle<C: Command> {
    fn handle(&self, request: C) -> Result<C::Reply>;
}

macro_rules! commands {
    ($($name:ident: $request:ident -> $reply:ty,)+) => {
        $(impl Command for $request {
            const NAME: &'static str = stringify!($name);
            type Reply = $reply;
        })+

        /// Every command's name.
pub const NAMES: &[&str] = &[$(stringify!($name)),+];

        /// Each command's request and reply. It exists to be exported as TypeScript.
        #[derive(Serialize, Deserialize, Type)]
        pub struct Commands {
            $(pub $name: Exchange<$request, $reply>,)+
        }

        /// Runs the command of that name on a JSON body, and returns its reply as JSON.
        pub fn dispatch<H>(handler: &H, name: &str, body: &[u8]) -> Result<String>
        where
            $(H: Handle<$request>,)+
        {
            match name {
                $(stringify!($name) => exchange::<$request>(handler, body),)+
                _ => Err(refuse!("unknown-command", name = name).of_class(ErrorClass::UnknownCommand)),
            }
        }
    };
}

#[derive(Serialize, Deserialize, Type)]
pub struct Exchange<Request, Reply> {
    pub request: Request,
    pub reply: Reply,
}

fn exchange<C: Command>(handler: &impl Handle<C>, body: &[u8]) -> Result<String> {
    let request = serde_json::from_slice(body).map_err(|cause| refuse!("bad-request", cause = cause.to_string()))?;
    serde_json::to_string(&handler.handle(request)?).map_err(Error::internal)
}

commands! {
    roll_character: RollCharacter -> Character,
    generate: Generate -> Sheet,
    revise: Revise -> Sheet,
    swap_options: SwapOptions -> Vec<Entry>,
    open_history: OpenHistory -> Option<Sheet>,
    open_share_code: OpenShareCode -> Sheet,
    pin_options: PinOptions -> PinChoices,
    roll_pokemon: RollPokemon -> Enemy,
    complete_species: CompleteSpecies -> Vec<Suggestion>,
    character_odds: GetCharacterOdds -> CharacterOdds,
    enemy_odds: GetEnemyOdds -> EnemyOdds,
    get_settings: GetSettings -> ProfileSettings,
    change_settings: ChangeSettings -> ProfileSettings,
    change_profiles: ChangeProfiles -> ProfileSettings,
    list_rows: ListRows -> Vec<Row>,
    list_tables: ListTables -> Tables,
    browse_rows: BrowseRows -> RowPage,
    open_row: OpenRow -> OpenedRow,
    row_names: RowNames -> Vec<Suggestion>,
    used_by: UsedBy -> Vec<(Kind, Suggestion)>,
    try_row: TryRow -> Trial,
    edit_rows: EditRows -> Edited,
    portrait_parts: PortraitParts -> Vec<PartPreview>,
    import_table: ImportTable -> ImportReport,
    export_table: ExportTable -> File,
    export_pack: ExportPack -> File,
    prepare_pack: PreparePack -> Parcel,
    note_export: NoteExport -> (),
    read_parcel: ReadParcel -> Bytes,
    write_parcel: WriteParcel -> String,
    import_pack: ImportPack -> PackReport,
    backups: Backups -> BackupList,
    check_database: CheckDatabase -> CheckReport,
    roll_party: RollParty -> Vec<Sheet>,
    roll_encounter: RollEncounter -> Vec<Enemy>,
    show_sheet: ShowSheet -> Sheet,
    set_picture: SetPicture -> Sheet,
    sprite: GetSprite -> Sprite,
    pokeapi: PokeApi -> PokeApiStatus,
    export: Export -> File,
    list_library: ListLibrary -> Library,
    open_saved: OpenSaved -> SavedItem,
    edit_library: EditLibrary -> Option<u32>,
    fight: RunFight -> FightState,
    open_combatant: OpenCombatant -> Snapshot,
    preview_plan: PreviewPlan -> Preview,
    roster: GetRoster -> crate::Roster,
    repertoire: GetRepertoire -> crate::Repertoire,
    fight_log: GetFightLog -> Vec<Logged>,
    players_view: GetPlayersView -> Option<crate::PlayersView>,
    show_to_players: ShowToPlayers -> (),
    muster_sides: MusterSides -> Sides,
    run_trials: RunTrials -> Trials,
    read_trial: ReadTrial -> TrialStory,
    weigh_change: WeighChange -> Weighed,
    roll_dice: RollDice -> DiceRoll,
    show: Show -> Shown,
    open_desk: OpenDesk -> Option<Shown>,
    put_on_desk: PutOnDesk -> Shown,
    alter: Alter -> Altered,
    list_versions: ListVersions -> Vec<Version>,
    add_options: AddOptions -> Offers,
    generate_pokemon: GeneratePokemon -> Shown,
    guide_enemy: GuideEnemy -> EnemyGuide,
    generate_scene: GenerateScene -> Shown,
    scene_options: SceneOptions -> SceneChoices,
    roll_monster: RollMonster -> Monster,
    roll_foes: RollFoes -> Encounter,
    roll_trainer: RollTrainer -> Snapshot,
    roll_table: RollTable -> TableRoll,
    preview_foes: PreviewFoes -> FoesPreview,
    list_summons: ListSummons -> Vec<Foe>,
    foe_cells: FoeCells -> crate::tables::Cells,
    read_stat_block: ReadStatBlock -> PastedBlock,
    next_steps: NextSteps -> Steps,
    take_step: TakeStep -> Message,
    changes: Changes -> Revisions,
}
