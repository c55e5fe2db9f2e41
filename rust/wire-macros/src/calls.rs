//! `#[calls]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Error, FnArg, ImplItem, ImplItemFn, ItemImpl, Result, ReturnType, Visibility};

use crate::docs;

pub fn list(block: &ItemImpl) -> Result<TokenStream> {
    let mut calls = Vec::new();
    for item in &block.items {
        if let ImplItem::Fn(method) = item
            && matches!(method.vis, Visibility::Public(_))
        {
            calls.push(call(method)?);
        }
    }
    Ok(quote! {
        #block

        pub(crate) const CALLS: &[crate::call::Call] = {
            use hollowdeep_views::wire::{Field, Wire};

            use crate::call::{Body, Call, CallError, Reply};

            &[#(#calls),*]
        };
    })
}

fn call(method: &ImplItemFn) -> Result<TokenStream> {
    let (name, docs) = (&method.sig.ident, docs(&method.attrs));
    let (mut names, mut types, mut body) = (Vec::new(), Vec::new(), None);
    for input in &method.sig.inputs {
        match input {
            FnArg::Receiver(receiver) => {
                let changes = receiver.to_token_stream().into_iter().any(|word| word.to_string() == "mut");
                body = Some(if changes { quote!(Body::Change) } else { quote!(Body::Read) });
            }
            FnArg::Typed(parameter) => {
                names.push(&parameter.pat);
                types.push(&parameter.ty);
            }
        }
    }
    let body = body.ok_or_else(|| Error::new_spanned(&method.sig, "a call takes `&self` or `&mut self`"))?;
    let ReturnType::Type(_, returns) = &method.sig.output else {
        return Err(Error::new_spanned(&method.sig, "a call returns an `Answer`"));
    };
    Ok(quote! {
        Call {
            name: stringify!(#name),
            docs: #docs,
            parameters: || vec![#(Field::of::<#types>(stringify!(#names), &[])),*],
            returns: <#returns as Reply>::describe,
            body: #body(|host, arguments| {
                let [#(#names),*] = arguments else { return Err(CallError::ArgumentCount(arguments.len())) };
                host.#name(#(Wire::from_value(#names)?),*).into_reply()
            }),
        }
    })
}
