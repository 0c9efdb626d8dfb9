//! The one board. It draws a scene, knows no rules, and reports which pit was chosen.

mod carving;
mod pits;
mod seeds;

use leptos::html;
use leptos::prelude::*;
use mancala_engine::{Pit, Position, Sowing};
use mancala_model::layout::{Layout, Rect, Space};
use mancala_model::playback::Scene;
use mancala_model::seating::Seating;
pub use pits::{Pits, move_focus};

use crate::browser::dom;
use crate::ui::{classes, text};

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
    preview: RwSignal<Option<Sowing>>,
    size: RwSignal<(i32, i32)>,
    layout: Memo<Layout>,
    plates: bool,
}

impl BoardState {
    pub fn new(scene: Scene, seating: Seating, plates: bool) -> Self {
        let (scene, seating, size) = (
            RwSignal::new(scene),
            RwSignal::new(seating),
            RwSignal::new((0, 0)),
        );
        let space = Memo::new(move |_| {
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
            position: Memo::new(move |_| scene.read().position),
            seating,
            glide_ms: RwSignal::new(0),
            suggested: RwSignal::new(None),
            preview: RwSignal::new(None),
            size,
            layout: Memo::new(move |_| Layout::new(space.get())),
            plates,
        }
    }

    /// The CSS that puts an element on the rectangle that `find` picks.
    fn place(
        self,
        find: impl Fn(&Layout) -> Rect + Send + Sync + 'static,
    ) -> impl Fn() -> String + Send {
        move || css(find(&self.layout.read()))
    }
}

fn css(
    Rect {
        x,
        y,
        width,
        height,
    }: Rect,
) -> String {
    format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px")
}

/// Fills the space that it is given. With no children it is only a picture.
#[component]
pub fn Board(state: BoardState, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let frame = NodeRef::<html::Div>::new();
    dom::watch(move || {
        if let Some(frame) = frame.get() {
            dom::observe_size(frame.into(), move |width, height| {
                state.glide_ms.set(0);
                state.size.set((width, height));
            });
        }
    });
    let style = move || {
        let layout = state.layout.read();
        let Rect { width, height, .. } = layout.board();
        format!(
            "width:{width}px;height:{height}px;--pitch:{}px;--seed:{}px",
            layout.pitch(),
            layout.seed_size()
        )
    };
    let class = move || {
        classes(&[
            ("board", true),
            ("upright", state.layout.read().is_upright()),
        ])
    };
    let position = children
        .is_some()
        .then(|| text(move || state.position.get().to_string()));
    view! {
        <div class="board-frame" node_ref=frame>
            <div
                class=class
                prop:style=style
                data-position=move || position.map(|position| position.get())
            >
                <div aria-hidden="true">
                    <carving::Carving state />
                    <seeds::Seeds state />
                    <carving::Labels state />
                </div>
                {children.map(|children| children())}
            </div>
        </div>
    }
}

/// A board to look at, for the help and the home page.
#[component]
pub fn Picture(
    scene: Scene,
    #[prop(into)] label: String,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let state = BoardState::new(scene, Seating::neutral(mancala_engine::Side::South), false);
    view! {
        <div class=format!("picture {class}") role="img" aria-label=label>
            <Board state />
        </div>
    }
}
