//! The manual is embedded, so a new or changed page must rebuild the client.

fn main() {
    println!("cargo::rerun-if-changed=../../docs/rules");
}
