use std::borrow::Cow;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Runtime};

/// Gives the window the same files as the server has.
pub struct Frontend;

impl<R: Runtime> Assets<R> for Frontend {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        hahmo_assets::find(key.as_ref()).map(|asset| asset.bytes.into())
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(hahmo_assets::ASSETS.iter().map(|asset| (asset.path.into(), asset.bytes.into())))
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}
