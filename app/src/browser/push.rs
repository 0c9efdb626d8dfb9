//! The permission to notify, and the browser's subscription at its push service.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::window;
use mancala_model::online::alerts::Permission;
use mancala_protocol::Subscription;
use wasm_bindgen::JsValue;

use super::{js, service_worker, timer};

/// A browser that cannot reach its push service may never say so.
const TIMEOUT_MS: u32 = 20_000;

/// `None` in a browser without Web Push.
pub fn permission() -> Option<Permission> {
    service_worker::container()?;
    js::optional(&window(), "PushManager")?;
    let state = js::optional(&js::optional(&window(), "Notification")?, "permission")?;
    Some(read_permission(&state))
}

fn read_permission(state: &JsValue) -> Permission {
    match state.as_string().as_deref() {
        Some("granted") => Permission::Granted,
        Some("denied") => Permission::Denied,
        _ => Permission::Unasked,
    }
}

/// Asks at once, before it is awaited: Safari heeds only what comes straight from a tap.
pub fn ask_permission() -> impl Future<Output = Permission> {
    let asked = js::optional(&window(), "Notification")
        .and_then(|class| js::call(&class, "requestPermission", &JsValue::UNDEFINED));
    async { read_permission(&js::kept(asked.into()).await.into()) }
}

pub struct PushService(JsValue);

impl PushService {
    /// `None` if no service worker is there to take alerts.
    pub async fn find() -> Option<Self> {
        service_worker::registration().await?;
        let ready = js::optional(&service_worker::container()?, "ready")?;
        js::optional(&in_time(ready).await?, "pushManager").map(Self)
    }

    pub async fn subscription(&self) -> Option<Subscription> {
        read(&self.ask("getSubscription", &JsValue::UNDEFINED).await?)
    }

    /// Makes a subscription for `key`, in place of any other.
    pub async fn subscribe(&self, key: &str) -> Option<Subscription> {
        if let Some(old) = self.ask("getSubscription", &JsValue::UNDEFINED).await {
            in_time(js::call(&old, "unsubscribe", &JsValue::UNDEFINED)?).await;
        }
        let options = Object::new();
        _ = Reflect::set(&options, &"userVisibleOnly".into(), &true.into());
        _ = Reflect::set(&options, &"applicationServerKey".into(), &key.into());
        read(&self.ask("subscribe", &options).await?)
    }

    async fn ask(&self, method: &str, argument: &JsValue) -> Option<JsValue> {
        in_time(js::call(&self.0, method, argument)?).await
    }
}

async fn in_time(promise: JsValue) -> Option<JsValue> {
    let mut alarm = None;
    let too_late = Promise::new(&mut |resolve, _| {
        let ring = move || _ = resolve.call1(&JsValue::UNDEFINED, &JsValue::UNDEFINED);
        alarm = Some(timer::timeout(TIMEOUT_MS, ring));
    });
    js::kept(Promise::race(&Array::of2(&promise, &too_late)).into()).await
}

fn read(subscription: &JsValue) -> Option<Subscription> {
    let fields = js::call(subscription, "toJSON", &JsValue::UNDEFINED)?;
    let keys = js::optional(&fields, "keys")?;
    let text = |object, name| js::optional(object, name)?.as_string();
    Some(Subscription::new(
        text(&fields, "endpoint")?,
        text(&keys, "p256dh")?,
        text(&keys, "auth")?,
    ))
}
