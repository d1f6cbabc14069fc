//! A pack's profiles, merged setting by setting.

use std::collections::BTreeMap;

use hahmo_api::commands::PackOutcome;
use hahmo_api::names::fold;
use hahmo_api::settings::{Control, Group, Preset, SETTINGS, Setting, Settings};
use hahmo_api::{Message, msg};
use hahmo_formats::pack::{Manifest, PackedProfile};
use hahmo_store::{Digest, Read, StoredProfile, Thing, Write};

use super::merge::{Merge, Verdict, second_name};
use crate::database::Stored;
use crate::profiles::{self, MAX_NAME_CHARS, is_in};

pub struct ProfileChanges {
    before: Vec<StoredProfile>,
    after: Vec<StoredProfile>,
    next_id: i64,
    current: Option<i64>,
}

fn named(name: &str) -> Message {
    msg!("pack-profile", name = name)
}

/// Whether the profile here has a setting that the pack has not heard of.
fn has_own_changes(merge: &Merge, name: &str) -> bool {
    let is_its = |thing: &&Thing| matches!(thing, Thing::Setting { profile, .. } if *profile == fold(name));
    merge.mine.keys().filter(is_its).any(|thing| merge.is_news_to_them(thing))
}

/// The verdict on each setting that the pack has, or has reset.
fn judge_settings(merge: &mut Merge, theirs: &StoredProfile) -> BTreeMap<String, Verdict> {
    let mut things: BTreeMap<_, _> = merge.tombstones().into_iter().map(|thing| (thing, Digest::absent())).collect();
    things.extend(Thing::of_profile(&theirs.name, theirs.preset, &theirs.values));
    let mut verdicts = BTreeMap::new();
    for (thing, digest) in things {
        if let Thing::Setting { profile, key } = &thing
            && *profile == fold(&theirs.name)
        {
            verdicts.insert(key.clone(), merge.judge(thing, &digest));
        }
    }
    verdicts
}

pub fn plan(read: Read, manifest: &Manifest, merge: &mut Merge) -> Stored<ProfileChanges> {
    let (device, before) = (profiles::find(read, None)?, read.profiles()?);
    let mut changes = ProfileChanges { after: before.clone(), before, next_id: read.next_profile_id()?, current: None };
    // Only someone who has made no choice of their own is moved to the pack's profile.
    let has_chosen = profiles::was_chosen(read)?
        || device.preset != Preset::House
        || device.values.keys().any(|key| !is_in(key, Group::App));
    for PackedProfile { name, preset, values, current } in &manifest.profiles {
        let name = profiles::tidy_name(name)?;
        let (settings, unreadable) = profiles::settings_of(&StoredProfile {
            id: 0,
            name: name.clone(),
            preset: *preset,
            values: values.clone(),
        });
        for key in unreadable {
            merge.warn(msg!("pack-setting-unreadable", profile = &name, key = key));
        }
        let values = profiles::with_app_settings(settings.changes_from(*preset), &device);
        let landed = changes.take(merge, StoredProfile { id: 0, name, preset: *preset, values });
        if let Some(landed) = landed.filter(|landed| *current && !has_chosen && landed.id != device.id) {
            merge.tell(PackOutcome::Changed, msg!("pack-current", name = &landed.name));
            changes.current = Some(landed.id);
        }
    }
    for thing in merge.tombstones() {
        let Thing::Profile(name) = &thing else { continue };
        if manifest.profiles.iter().any(|packed| fold(&packed.name) == *name) {
            continue;
        }
        let place = changes.after.iter().position(|profile| fold(&profile.name) == *name);
        let mut verdict = merge.judge(thing.clone(), &Digest::absent());
        let Some(place) = place else { continue };
        if has_own_changes(merge, name) || changes.after.len() == 1 {
            verdict = Verdict::Mine;
        }
        merge.tell_verdict(verdict, true, false, named(&changes.after[place].name));
        if verdict == Verdict::Theirs {
            changes.after.remove(place);
        }
    }
    merge.report.profiles = changes.after.iter().filter(|profile| !changes.before.contains(profile)).count() as u32;
    Ok(changes)
}

impl ProfileChanges {
    fn add(&mut self, profile: StoredProfile) -> StoredProfile {
        self.next_id += 1;
        self.after.push_mut(StoredProfile { id: self.next_id - 1, ..profile }).clone()
    }

    /// Returns the profile that has the pack's settings from now on.
    fn take(&mut self, merge: &mut Merge, theirs: StoredProfile) -> Option<StoredProfile> {
        let has_own_changes = has_own_changes(merge, &theirs.name);
        let of_preset = merge.judge(Thing::Profile(fold(&theirs.name)), &Digest::of(&theirs.preset));
        let verdicts = judge_settings(merge, &theirs);
        let Some(place) = self.after.iter().position(|profile| fold(&profile.name) == fold(&theirs.name)) else {
            let is_news = of_preset != Verdict::Mine || verdicts.values().any(|verdict| *verdict == Verdict::Theirs);
            merge.tell_verdict(if is_news { Verdict::Theirs } else { Verdict::Mine }, false, true, named(&theirs.name));
            return is_news.then(|| self.add(theirs));
        };

        let mut merged = self.after[place].clone();
        let taken: Vec<_> =
            verdicts.iter().filter(|(_, verdict)| **verdict == Verdict::Theirs).map(|(key, _)| key).collect();
        for key in &taken {
            match theirs.values.get(*key) {
                Some(value) => merged.values.insert((*key).clone(), value.clone()),
                None => merged.values.remove(*key),
            };
        }
        if of_preset == Verdict::Theirs {
            merged.preset = theirs.preset;
        }
        let loses = |profile: &StoredProfile| profiles::settings_of(profile).1.len();
        let presets_clash = of_preset == Verdict::Both || (of_preset == Verdict::Theirs && has_own_changes);
        let fits = !presets_clash && loses(&merged) <= loses(&self.after[place]);
        if fits {
            let [before, after] = [&self.after[place], &merged].map(|profile| profiles::settings_of(profile).0);
            tell_differences(merge, &merged.name, &before, &after);
            if merged.preset != self.after[place].preset {
                merge.tell(
                    PackOutcome::Changed,
                    msg!("pack-preset", name = &merged.name, preset = Message::keyed("preset", merged.preset)),
                );
            }
            self.after[place] = merged;
        }
        if fits && verdicts.values().all(|verdict| *verdict != Verdict::Both) {
            return Some(self.after[place].clone());
        }
        let is_free = |name: &str| self.after.iter().all(|other| fold(&other.name) != fold(name));
        let name = second_name(&theirs.name, MAX_NAME_CHARS, is_free);
        merge.tell(PackOutcome::BothKept, msg!("pack-second", what = named(&theirs.name), name = &name));
        Some(self.add(StoredProfile { name, ..theirs }))
    }

    pub fn apply(&self, write: &mut Write) -> Stored<()> {
        for gone in self.before.iter().filter(|old| self.after.iter().all(|new| new.id != old.id)) {
            profiles::remove(write, gone.id)?;
        }
        for profile in &self.after {
            write.put_profile(profile)?;
        }
        self.current.map_or(Ok(()), |id| profiles::make_current(write, id))
    }
}

fn tell_differences(merge: &mut Merge, profile: &str, before: &Settings, after: &Settings) {
    for setting in SETTINGS.iter().filter(|setting| before.text(setting) != after.text(setting)) {
        let said = |settings: &Settings| spoken(setting, settings.text(setting));
        let what =
            msg!("pack-setting", profile = profile, setting = setting.label(), from = said(before), to = said(after));
        merge.tell(PackOutcome::Changed, what);
    }
}

fn spoken(setting: &Setting, value: String) -> Message {
    match setting.control {
        Control::Choice(_) => setting.choice_label(&value),
        _ => Message::verbatim(value),
    }
}
