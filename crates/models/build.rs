//! Cargo cannot see into `include_dir!`, so it is told here that the models are an input.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/models");
}
