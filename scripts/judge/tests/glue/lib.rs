//! The WebAssembly glue beside a driver that echoes, so that `scripts/test.sh` can lint it.

#[path = "../../templates/wasm.rs"]
mod wasm;

mod local_driver {
    pub fn answer(text: &str) -> Result<String, String> {
        Ok(text.into())
    }
}
