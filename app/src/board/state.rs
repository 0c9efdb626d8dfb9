use leptos::prelude::*;
use mancala_engine::{Pit, Position, Sowing};
use mancala_model::layout::{Layout, Rect, Space};
use mancala_model::playback::Scene;
use mancala_model::seating::Seating;

use crate::reactive::memo;

/// What the parts of a board share.
#[derive(Clone, Copy)]
pub struct BoardState {
    pub scene: RwSignal<Scene>,
    /// The scene's position, for readers that have no use for every frame.
    pub position: Memo<Position>,
    pub seating: RwSignal<Seating>,
    /// How long seeds take to reach their places.
    pub glide_ms: RwSignal<u32>,
    /// A pit of the mover's that the coach points at.
    pub suggested: RwSignal<Option<Pit>>,
    /// The sowing whose path is being shown in advance.
    pub(super) preview: RwSignal<Option<Sowing>>,
    pub(super) size: RwSignal<(i32, i32)>,
    pub(super) layout: Memo<Layout>,
    pub(super) plates: bool,
}

impl BoardState {
    pub fn new(scene: Scene, seating: Seating, plates: bool) -> Self {
        let (scene, seating, size) = (
            RwSignal::new(scene),
            RwSignal::new(seating),
            RwSignal::new((0, 0)),
        );
        let space = memo(move || {
            let (width, height) = size.get();
            Space {
                width,
                height,
                bottom: seating.read().bottom,
                plates,
                seeds: scene.read().seeds.len(),
            }
        });
        Self {
            scene,
            position: memo(move || scene.read().position),
            seating,
            glide_ms: RwSignal::new(0),
            suggested: RwSignal::new(None),
            preview: RwSignal::new(None),
            size,
            layout: memo(move || Layout::new(space.get())),
            plates,
        }
    }

    /// The CSS that puts an element on the rectangle that `find` picks.
    pub(super) fn place(
        self,
        find: impl Fn(&Layout) -> Rect + Send + Sync + 'static,
    ) -> impl Fn() -> String + Send {
        move || css(find(&self.layout.read()))
    }
}

pub(super) fn css(
    Rect {
        x,
        y,
        width,
        height,
    }: Rect,
) -> String {
    format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px")
}
