//! The shipped scenarios are embedded, so a new or changed one must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=../../scenarios");
}
