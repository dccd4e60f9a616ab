//! Pictures as textures that do not shimmer when they are seen from afar.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use sandtable_sheet::Raster;

/// `is_sharp`: filter it for slanting views, which a software renderer does slowly.
pub fn mipmapped(raster: Raster, is_sharp: bool) -> Image {
    let size = Extent3d { width: raster.width, height: raster.height, depth_or_array_layers: 1 };
    let levels: Vec<_> = std::iter::successors(Some(raster), halved).collect();
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    image.data = Some(levels.into_iter().flat_map(|level| level.rgba).collect());
    let linear = ImageSamplerDescriptor::linear();
    image.sampler = ImageSampler::Descriptor(if is_sharp {
        ImageSamplerDescriptor { anisotropy_clamp: 8, ..linear }
    } else {
        ImageSamplerDescriptor { mipmap_filter: bevy::image::ImageFilterMode::Nearest, ..linear }
    });
    image
}

/// Colours are weighted by their alpha, so that a clear pixel does not darken its neighbours.
fn halved(whole: &Raster) -> Option<Raster> {
    let (width, height) = (whole.width / 2, whole.height / 2);
    let (pixels, mut rgba) = (whole.rgba.as_chunks::<4>().0, Vec::with_capacity(whole.rgba.len() / 4));
    for y in 0..height {
        for x in 0..width {
            let first = (2 * y * whole.width + 2 * x) as usize;
            let mut sum = [0_u32; 4];
            for index in [first, first + 1, first + whole.width as usize, first + whole.width as usize + 1] {
                let [red, green, blue, alpha] = pixels[index];
                let weight = u32::from(alpha) + 1;
                sum = [
                    sum[0] + u32::from(red) * weight,
                    sum[1] + u32::from(green) * weight,
                    sum[2] + u32::from(blue) * weight,
                    sum[3] + weight,
                ];
            }
            rgba.extend([
                (sum[0] / sum[3]) as u8,
                (sum[1] / sum[3]) as u8,
                (sum[2] / sum[3]) as u8,
                (sum[3] / 4 - 1) as u8,
            ]);
        }
    }
    (width.min(height) > 0).then_some(Raster { width, height, rgba })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clear_pixel_lends_no_colour_to_the_smaller_picture() {
        let rgba = [[200, 100, 0, 255], [0; 4], [0; 4], [200, 100, 0, 255]].concat();
        let small = halved(&Raster { width: 2, height: 2, rgba }).unwrap();
        assert_eq!(small.rgba, [199, 99, 0, 127]);
        assert_eq!(halved(&small), None);
    }
}
