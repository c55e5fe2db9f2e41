//! `#[derive(Wire)]` and `#[calls]`. Each turns a Rust definition into both its conversion and its
//! description, so that the two cannot disagree. `hollowdeep_views::wire` has the form that they write.

mod calls;
mod derive;

use proc_macro::TokenStream;
use quote::quote;
use syn::{Attribute, Expr, Meta, parse_macro_input};

/// For a struct or an enum whose fields have names.
#[proc_macro_derive(Wire)]
pub fn derive_wire(input: TokenStream) -> TokenStream {
    derive::wire(&parse_macro_input!(input)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// For an `impl` block: lists its public methods in a constant, `CALLS`.
#[proc_macro_attribute]
pub fn calls(_: TokenStream, input: TokenStream) -> TokenStream {
    calls::list(&parse_macro_input!(input)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// The doc comment, as a slice of its lines.
fn docs(attributes: &[Attribute]) -> proc_macro2::TokenStream {
    let mut lines: Vec<&Expr> = Vec::new();
    for attribute in attributes {
        if let Meta::NameValue(doc) = &attribute.meta
            && doc.path.is_ident("doc")
        {
            lines.push(&doc.value);
        }
    }
    quote!(&[#(#lines),*])
}
