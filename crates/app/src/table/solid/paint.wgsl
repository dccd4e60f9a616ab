// Matt paint under one warm lamp. It is a few lines long because a software renderer runs it for every pixel.

#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view, shadows::fetch_directional_shadow}

struct Finish {
    tint: vec4<f32>,
    toward_lamp: vec3<f32>,
    gloss: f32,
    // 1 for what has its own light: marks, fire and the room.
    glow: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> finish: Finish;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

const LAMP = vec3(0.80, 0.70, 0.54);
const FROM_ABOVE = vec3(0.43, 0.46, 0.52);
const FROM_BELOW = vec3(0.30, 0.27, 0.22);

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    var colour = finish.tint;
    var lit = 1.0;
#ifdef VERTEX_COLORS
    colour *= in.color;
#endif
#ifdef VERTEX_UVS_A
    let texel = textureSample(picture, picture_sampler, in.uv);
#ifdef VERTEX_NORMALS
    // The ground's alpha is how much of the lamp reaches it past the scenery.
    colour *= vec4(texel.rgb, 1.0);
    lit = texel.a;
#else
    colour *= texel;
#endif
#endif

#ifdef VERTEX_NORMALS
    let normal = normalize(in.world_normal);
// The camera asks for this filter exactly when the lamp casts real shadows.
#ifdef SHADOW_FILTER_METHOD_GAUSSIAN
    let depth = (view.view_from_world * in.world_position).z;
    lit = min(lit, fetch_directional_shadow(0u, in.world_position, normal, depth, in.position.xy));
    let halfway = normalize(finish.toward_lamp + normalize(view.world_position - in.world_position.xyz));
    let shine = LAMP * lit * finish.gloss * pow(max(dot(normal, halfway), 0.0), 24.0);
#else
    let shine = vec3(0.0);
#endif
    let light = mix(FROM_BELOW, FROM_ABOVE, 0.5 + 0.5 * normal.y) + LAMP * lit * max(dot(normal, finish.toward_lamp), 0.0);
    colour = vec4(colour.rgb * mix(light, vec3(1.0), finish.glow) + shine, colour.a);
#endif
    return vec4(colour.rgb, min(colour.a, 1.0));
}
