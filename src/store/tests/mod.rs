mod form;
mod history;
mod settings;
