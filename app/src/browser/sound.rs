//! Wooden clicks and small chimes. Each cue is synthesised once, and then costs one node to play.

use std::cell::{OnceCell, RefCell};
use std::f64::consts::TAU;

use js_sys::Math;
use leptos::prelude::window;
use mancala_model::playback::Cue;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

use super::{dom, js};

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static RECORDINGS: RefCell<Vec<(Cue, AudioBuffer)>> = const { RefCell::new(Vec::new()) };
}

/// A pentatonic scale in hertz, which a sowing climbs.
const SCALE: [f64; 12] = [
    392., 440., 523., 587., 659., 784., 880., 1047., 1175., 1319., 1568., 1760.,
];
const TOP_NOTE: u8 = SCALE.len() as u8 - 1;

/// A wooden bar's partials: how far above the note, how loud, and how long beside it.
const PARTIALS: [(f64, f64, f64); 3] = [(1., 0.16, 1.), (2.76, 0.048, 0.35), (5.4, 0.022, 0.12)];
/// A partial ends when it has faded to this.
const INAUDIBLE: f64 = 0.0005;

/// Opens the audio device and makes a sowing's sounds, so that neither is done during one.
pub fn prepare() {
    AUDIO.with(|audio| {
        if let Some(audio) = audio.get_or_init(|| AudioContext::new().ok()) {
            let drops = (0..=TOP_NOTE).map(Cue::Drop);
            for cue in drops.chain([Cue::Lift, Cue::Store, Cue::Capture, Cue::ExtraTurn]) {
                _ = recording(audio, cue);
            }
        }
    });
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
    AUDIO.with(|audio| {
        // Sounds given to a suspended context would all come at once when it resumed.
        let running = |audio: &&AudioContext| audio.state() == AudioContextState::Running;
        if let Some(audio) = audio.get().and_then(Option::as_ref).filter(running) {
            _ = start(audio, cue);
        }
    });
}

fn start(audio: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    let source = audio.create_buffer_source()?;
    source.set_buffer(Some(&recording(audio, cue)?));
    source.connect_with_audio_node(&audio.destination())?;
    source.start_with_when(audio.current_time() + 0.04)
}

fn recording(audio: &AudioContext, cue: Cue) -> Result<AudioBuffer, JsValue> {
    let cue = match cue {
        Cue::Drop(seed) => Cue::Drop(seed.min(TOP_NOTE)),
        other => other,
    };
    RECORDINGS.with_borrow_mut(|recordings| {
        if let Some((_, known)) = recordings.iter().find(|(known, _)| *known == cue) {
            return Ok(known.clone());
        }
        let samples = synthesise(cue, audio.sample_rate().into());
        let buffer = audio.create_buffer(1, samples.len() as u32, audio.sample_rate())?;
        buffer.copy_to_channel(&samples, 0)?;
        recordings.push((cue, buffer.clone()));
        Ok(buffer)
    })
}

/// `rate` is in samples a second.
fn synthesise(cue: Cue, rate: f64) -> Vec<f32> {
    // Each cue is a run of notes: their places in the scale, the gap between them, their length.
    let climbing;
    let (notes, gap, length): (&[u8], f64, f64) = match cue {
        Cue::Lift => (&[4, 2, 5], 0.025, 0.035),
        Cue::Drop(seed) => {
            climbing = [seed];
            (&climbing, 0., 0.085)
        }
        Cue::Store => (&[0, 5], 0.012, 0.3),
        Cue::Capture => (&[7, 5, 3, 0], 0.06, 0.22),
        Cue::Spare => (&[3, 3], 0.14, 0.16),
        Cue::ExtraTurn => (&[5, 7], 0.1, 0.35),
        Cue::Bank => (&[3, 1, 4, 2, 0], 0.04, 0.1),
        Cue::YourTurn => (&[4, 6], 0.17, 0.6),
        Cue::Win => (&[2, 4, 5, 7, 9], 0.11, 0.7),
    };
    let (gap, length) = ((gap * rate) as usize, length * rate);
    let mut samples = vec![0.; gap * (notes.len() - 1) + length as usize];
    for (order, &note) in notes.iter().enumerate() {
        for (ratio, loudness, lasting) in PARTIALS {
            let ringing = &mut samples[gap * order..][..(length * lasting) as usize];
            ring(ringing, SCALE[usize::from(note)] * ratio / rate, loudness);
        }
    }
    samples
}

/// Adds a sine wave that fades away. It is the height of a point that spirals inwards.
fn ring(samples: &mut [f32], turns_a_sample: f64, loudness: f64) {
    let fade = Math::pow(INAUDIBLE / loudness, 1. / samples.len() as f64);
    let angle = TAU * turns_a_sample;
    let (cos, sin) = (fade * Math::cos(angle), fade * Math::sin(angle));
    let (mut x, mut y) = (loudness, 0.);
    for sample in samples {
        *sample += y as f32;
        (x, y) = (x * cos - y * sin, x * sin + y * cos);
    }
}

pub fn can_vibrate() -> bool {
    js::optional(&window().navigator(), "vibrate").is_some()
        && dom::matches_media("(any-pointer: coarse)")
}

pub fn vibrate(cue: Cue) {
    let ms = match cue {
        Cue::Lift => return,
        Cue::Drop(_) => 5,
        Cue::Store | Cue::Spare | Cue::Bank | Cue::ExtraTurn => 14,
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
