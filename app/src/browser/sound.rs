//! Wooden clicks and small chimes, synthesised as they are needed.

use std::cell::OnceCell;

use leptos::prelude::window;
use mancala_model::playback::Cue;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::{dom, js};

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A pentatonic scale in hertz, which a sowing climbs.
const SCALE: [f32; 12] = [
    392., 440., 523., 587., 659., 784., 880., 1047., 1175., 1319., 1568., 1760.,
];

/// A wooden bar's partials: how far above the note, how loud, and how long beside it.
const PARTIALS: [(f32, f32, f64); 3] = [(1., 1., 1.), (2.76, 0.3, 0.35), (5.4, 0.14, 0.12)];

/// Opening the audio device is slow, so it is done before the first sowing and not during it.
pub fn prepare() {
    AUDIO.with(|audio| _ = audio.get_or_init(|| AudioContext::new().ok()));
}

/// Browsers start audio only in answer to a gesture, so call this from one.
pub fn unlock() {
    prepare();
    AUDIO.with(|audio| {
        if let Some(Some(audio)) = audio.get()
            && audio.state() != AudioContextState::Running
        {
            _ = audio.resume();
        }
    });
}

pub fn play(cue: Cue) {
    // Each cue is a run of notes: their places in the scale, the gap between them, their length.
    let climbing;
    let (notes, gap, length): (&[u8], f64, f64) = match cue {
        Cue::Lift => (&[4, 2, 5], 0.025, 0.035),
        Cue::Drop(seed) => {
            climbing = [seed.min(11)];
            (&climbing, 0., 0.085)
        }
        Cue::Store => (&[0, 5], 0.012, 0.3),
        Cue::Capture => (&[7, 5, 3, 0], 0.06, 0.22),
        Cue::ExtraTurn => (&[5, 7], 0.1, 0.35),
        Cue::Bank => (&[3, 1, 4, 2, 0], 0.04, 0.1),
        Cue::YourTurn => (&[4, 6], 0.17, 0.6),
        Cue::Win => (&[2, 4, 5, 7, 9], 0.11, 0.7),
    };
    AUDIO.with(|audio| {
        // Notes given to a suspended context would all sound at once when it resumed.
        let running = |audio: &&AudioContext| audio.state() == AudioContextState::Running;
        if let Some(audio) = audio.get().and_then(Option::as_ref).filter(running) {
            for (&note, order) in notes.iter().zip(0..) {
                let at = audio.current_time() + 0.04 + gap * f64::from(order);
                _ = strike(audio, SCALE[usize::from(note)], at, length);
            }
        }
    });
}

fn strike(audio: &AudioContext, hertz: f32, at: f64, length: f64) -> Result<(), JsValue> {
    for (ratio, loudness, lasting) in PARTIALS {
        let (tone, volume, end) = (
            audio.create_oscillator()?,
            audio.create_gain()?,
            at + length * lasting,
        );
        tone.frequency().set_value(hertz * ratio);
        volume.gain().set_value_at_time(0.16 * loudness, at)?;
        volume
            .gain()
            .exponential_ramp_to_value_at_time(0.0005, end)?;
        tone.connect_with_audio_node(&volume)?
            .connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(at)?;
        tone.stop_with_when(end)?;
    }
    Ok(())
}

pub fn can_vibrate() -> bool {
    js::optional(&window().navigator(), "vibrate").is_some()
        && dom::matches_media("(any-pointer: coarse)")
}

pub fn vibrate(cue: Cue) {
    let ms = match cue {
        Cue::Lift => return,
        Cue::Drop(_) => 5,
        Cue::Store | Cue::Bank | Cue::ExtraTurn => 14,
        Cue::Capture | Cue::YourTurn | Cue::Win => 35,
    };
    let navigator = window().navigator();
    // Before the first touch, a browser refuses and logs an error.
    let touched = js::optional(&navigator, "userActivation")
        .and_then(|user| js::optional(&user, "hasBeenActive"));
    if touched.is_some() {
        js::call(&navigator, "vibrate", &ms.into());
    }
}
