use crate::keyed::keyed_enum;

keyed_enum!(Preset { House = "house", Wild = "wild", Book = "book", Book2024 = "book2024" });

pub const EDITIONS: &[&str] = &["2014", "2024"];

keyed_enum!(Group {
    Rulebooks = "rulebooks",
    Abilities = "abilities",
    Racials = "racials",
    Background = "background",
    Languages = "languages",
    Classes = "classes",
    Feats = "feats",
    Scenes = "scenes",
    Pokemon = "pokemon",
    Fight = "fight",
    App = "app",
});

keyed_enum!(Origins { All = "all", Bundled = "bundled", Own = "own" });
keyed_enum!(ScoreMethod { Pool = "pool", Dice = "dice", Array = "array", PointBuy = "point_buy" });
keyed_enum!(Assignment { Suited = "suited", Shuffled = "shuffled" });
keyed_enum!(ScoreBonus { Random = "random", Race = "race", None = "none" });
keyed_enum!(RacialSource { Own = "own", Mixed = "mixed", Any = "any" });
keyed_enum!(BackgroundSource { Own = "own", OwnFirst = "own_first", Any = "any" });
keyed_enum!(LanguageSource { Rolled = "rolled", Race = "race" });
keyed_enum!(MotherTongue { Named = "named", Race = "race", Common = "common", Any = "any", Off = "off" });
keyed_enum!(AlignmentStyle { Scales = "scales", Nine = "nine" });
keyed_enum!(HitPoints { Average = "average", Rolled = "rolled" });
keyed_enum!(Spread { Uniform = "uniform", Suited = "suited" });
keyed_enum!(MoveSource { Level = "level", Any = "any" });
keyed_enum!(Theme { System = "system", Light = "light", Dark = "dark" });
keyed_enum!(Units { Metric = "metric", Imperial = "imperial" });
keyed_enum!(InterfaceLanguage { System = "system", English = "en", Finnish = "fi" });
keyed_enum!(Paper { A4 = "a4", Letter = "letter" });
