//! Hearing of changes in folders.

use super::{api, files};
use std::os::windows::io::RawHandle;
use std::path::{Path, PathBuf};
use std::time::Duration;

const CHANGES: u32 = api::FILE_NOTIFY_CHANGE_FILE_NAME
    | api::FILE_NOTIFY_CHANGE_DIR_NAME
    | api::FILE_NOTIFY_CHANGE_SIZE
    | api::FILE_NOTIFY_CHANGE_LAST_WRITE;

/// Each handle covers all that is below its folder, so no problem's folder is held open.
pub struct Notifier {
    folders: Vec<PathBuf>,
    handles: Vec<RawHandle>,
}

impl Notifier {
    pub fn new() -> Self {
        Self { folders: Vec::new(), handles: Vec::new() }
    }

    /// Says whether changes in this folder will be heard of.
    pub fn watch(&mut self, folder: &Path) -> bool {
        let Ok(folder) = files::real_path(folder) else { return false };
        if self.folders.iter().any(|watched| folder.starts_with(watched)) {
            return true;
        } else if self.handles.len() == api::MAXIMUM_WAIT_OBJECTS {
            return false;
        }
        // SAFETY: the path ends with a zero, and outlives the call.
        let handle =
            unsafe { api::FindFirstChangeNotificationW(api::wide(&folder).as_ptr(), 1, CHANGES) };
        if handle as isize == api::INVALID_HANDLE_VALUE {
            return false;
        }
        self.folders.push(folder);
        self.handles.push(handle);
        true
    }

    /// Says whether something changed within this time.
    pub fn wait(&mut self, time: Duration) -> bool {
        if self.handles.is_empty() {
            std::thread::sleep(time);
            return false;
        }
        let (count, milliseconds) = (self.handles.len() as u32, time.as_millis() as u32);
        // SAFETY: the pointer and the count describe `handles`.
        let woken =
            unsafe { api::WaitForMultipleObjects(count, self.handles.as_ptr(), 0, milliseconds) };
        let Some(&handle) = self.handles.get(woken as usize) else { return false };
        // A folder that is gone would wake the judge for ever.
        if api::FindNextChangeNotification(handle) == 0 {
            self.forget(woken as usize);
        }
        true
    }

    fn forget(&mut self, index: usize) {
        self.folders.remove(index);
        // SAFETY: the handle leaves the list, so it is closed once.
        unsafe { api::FindCloseChangeNotification(self.handles.remove(index)) };
    }
}

impl Drop for Notifier {
    fn drop(&mut self) {
        while !self.handles.is_empty() {
            self.forget(0);
        }
    }
}
