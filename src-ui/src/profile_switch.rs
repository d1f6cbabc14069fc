use crate::backend::live::adopt_profile;
use crate::prelude::*;

/// More profiles than this, or longer names, do not fit side by side.
const MAX_SEGMENT_CHARS: usize = 18;

pub fn switch_profile(name: String) {
    act(ChangeProfiles::Use { name }, adopt_profile);
}

#[component]
pub fn ProfileSwitch() -> Html {
    let profile = use_profile();
    let options: Vec<_> = profile.stored.profiles.iter().map(|it| option(&it.name, &it.name)).collect();
    let fits = options.iter().map(|it| it.name.chars().count() + 1).sum::<usize>() <= MAX_SEGMENT_CHARS;
    let (label, value, on) = (t!("ui-rules"), profile.stored.profile.name.clone(), Callback::from(switch_profile));
    html! {
        <div class="row profile-switch">
            <span class="caps" aria-hidden="true">{ &label }</span>
            if fits { <Segments {label} {options} {value} {on} /> } else { <Select {label} {options} {value} {on} /> }
        </div>
    }
}
