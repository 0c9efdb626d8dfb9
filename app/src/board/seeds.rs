//! Every seed is one element for the whole game. The hand is one more, and carries those in it, so
//! a drop moves two elements however large the handful is.

use leptos::html;
use leptos::prelude::*;
use mancala_model::layout::{Layout, Point};
use mancala_model::playback::{Place, Scene};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::state::BoardState;
use crate::reactive::watch;

#[component]
pub fn Seeds(state: BoardState) -> impl IntoView {
    let (ground, mut shown) = (NodeRef::<html::Div>::new(), None);
    watch(move || {
        let (scene, layout) = (state.scene.read(), state.layout.read());
        let glide_ms = state.glide_ms.get();
        if shown.is_none() {
            shown = ground.get().and_then(|ground| Shown::new(ground.into()));
        }
        if let Some(shown) = &mut shown {
            shown.follow(&scene, &layout, glide_ms);
        }
    });
    view! { <div class="seeds" node_ref=ground /> }
}

struct Shown {
    ground: HtmlElement,
    hand: HtmlElement,
    /// `None` while it is empty.
    hand_at: Option<Point>,
    seeds: Vec<Seed>,
    /// Seeds that move go above all the others, which then need not be painted again.
    floor: u32,
}

struct Seed {
    element: HtmlElement,
    /// In the hand, the point is measured from the hand.
    rest: Option<(Place, Point)>,
}

impl Shown {
    fn new(ground: HtmlElement) -> Option<Self> {
        Some(Self {
            hand: add(&ground, "handful")?,
            ground,
            hand_at: None,
            seeds: Vec::new(),
            floor: 0,
        })
    }

    fn follow(&mut self, scene: &Scene, layout: &Layout, glide_ms: u32) {
        if self.seeds.len() != scene.seeds.len() {
            self.seeds.drain(..).for_each(|seed| seed.element.remove());
            let seeds = (0..scene.seeds.len()).filter_map(|index| Seed::new(&self.ground, index));
            self.seeds.extend(seeds);
        }
        let hand_at = scene.hand_over.map(|hollow| layout.hand(hollow));
        let hand_was_at = std::mem::replace(&mut self.hand_at, hand_at);
        if let Some(from) = hand_was_at.or(hand_at) {
            self.change_hands(scene, from, glide_ms);
        }
        if let Some(at) = hand_at.filter(|_| hand_at != hand_was_at) {
            let glide_ms = hand_was_at.map_or(0, |_| glide_ms);
            put(&self.hand, at, "1", i32::MAX as u32, glide_ms);
        }
        self.floor += self.seeds.len() as u32;
        for (seed, &place) in self.seeds.iter_mut().zip(&scene.seeds) {
            let at = layout.seed(place);
            let before = seed.rest.replace((place, at));
            if before != seed.rest {
                seed.draw(place, at, self.floor, before.map_or(0, |_| glide_ms));
            }
        }
    }

    /// Puts seeds into the hand and takes them out, leaving each where it is on the screen.
    fn change_hands(&mut self, scene: &Scene, hand: Point, glide_ms: u32) {
        let mut moved = None;
        for (seed, place) in self.seeds.iter().zip(&scene.seeds) {
            let was_held = seed.rest.is_some_and(|(was, _)| was.hollow.is_none());
            let (parent, sign) = match (was_held, place.hollow.is_none()) {
                (false, true) => (&self.hand, -1),
                (true, false) => (&self.ground, 1),
                _ => continue,
            };
            _ = parent.append_child(&seed.element);
            if let Some((was, Point { x, y })) = seed.rest {
                let (x, y) = (x + sign * hand.x, y + sign * hand.y);
                seed.draw(was, Point { x, y }, self.floor, 0);
                moved = Some(&seed.element);
            }
        }
        // A glide starts from the style that the browser last worked out, so it must do that now.
        if let Some(element) = moved.filter(|_| glide_ms > 0)
            && let Ok(Some(style)) = window().get_computed_style(element)
        {
            _ = style.get_property_value("opacity");
        }
    }
}

impl Seed {
    /// Tint, build and shape repeat every 5, 3 and 7 seeds, so no two on a board are alike.
    fn new(ground: &HtmlElement, index: usize) -> Option<Self> {
        let (tint, build, shape) = (index % 5, index % 3, index % 7);
        let class = format!("seed tint-{tint} build-{build} shape-{shape}");
        let (element, rest) = (add(ground, &class)?, None);
        Some(Self { element, rest })
    }

    fn draw(&self, place: Place, at: Point, floor: u32, glide_ms: u32) {
        let scale = if place.hollow.is_some() { "1" } else { "1.14" };
        let layer = floor + u32::from(place.slot);
        put(&self.element, at, scale, layer, glide_ms);
    }
}

fn add(parent: &HtmlElement, class: &str) -> Option<HtmlElement> {
    let element = document().create_element("i").ok()?;
    element.set_class_name(class);
    Some(parent.append_child(&element).ok()?.unchecked_into())
}

fn put(element: &HtmlElement, Point { x, y }: Point, scale: &str, layer: u32, glide_ms: u32) {
    HtmlElement::style(element).set_css_text(&format!(
        "transform:translate({x}px,{y}px) scale({scale});z-index:{layer};\
         transition-duration:{glide_ms}ms"
    ));
}
