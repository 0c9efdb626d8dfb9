use super::format::{self, Kind, Save, Unreadable};

/// A save that lives in this tab alone.
pub struct Unsaved {
    pub kind: Kind,
    pub text: String,
    /// What was in storage when `text` was made. Another tab may have written since.
    pub base: Option<String>,
    pub rebase: Rebase,
    /// What is in storage could not be read or moved, so it must not be written over.
    pub protected: Option<Unreadable>,
}

/// [`rebase`] for one kind of save.
pub type Rebase = fn(&Unsaved, Option<&str>) -> Result<String, Unreadable>;

/// What is `stored` now, with the changes in `unsaved` on top.
pub fn rebase<T: Save>(unsaved: &Unsaved, stored: Option<&str>) -> Result<String, Unreadable> {
    let read = |text: Option<&str>| text.map_or(Ok(T::default()), format::read);
    let mut save = read(stored)?;
    let [base, changed] = [unsaved.base.as_deref(), Some(&unsaved.text)].map(read);
    save.apply(&base.unwrap_or_default(), changed.unwrap_or_default());
    Ok(format::write(&save))
}
