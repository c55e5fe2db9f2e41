//! `#[derive(Wire)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DataEnum, DeriveInput, Error, Fields, Ident, Result};

use crate::docs;

/// The bodies of the trait's methods.
struct Bodies {
    members: TokenStream,
    write: TokenStream,
    read: TokenStream,
    none: TokenStream,
}

pub fn wire(input: &DeriveInput) -> Result<TokenStream> {
    let Bodies { members, write, read, none } = match &input.data {
        Data::Struct(data) => of_struct(&data.fields)?,
        Data::Enum(data) if data.variants.iter().all(|variant| variant.fields.is_empty()) => of_enum(data),
        Data::Enum(data) => of_union(data)?,
        Data::Union(_) => return Err(Error::new_spanned(input, "only a struct or an enum can cross")),
    };
    let (name, docs) = (&input.ident, docs(&input.attrs));
    Ok(quote! {
        const _: () = {
            use hollowdeep_views::wire::{self, Mismatch, Value, Wire};

            impl Wire for #name {
                fn describe() -> wire::Type {
                    wire::Type::Declared(|| wire::Declaration {
                        module: module_path!(),
                        name: stringify!(#name),
                        docs: #docs,
                        members: #members,
                    })
                }

                fn into_value(self) -> Value {
                    #write
                }

                fn from_value(value: &Value) -> Result<Self, Mismatch> {
                    #read
                }

                fn none() -> Value {
                    #none
                }
            }
        };
    })
}

fn names(fields: &Fields) -> Result<Vec<&Ident>> {
    let unnamed = || Error::new_spanned(fields, "a script reads fields by name, so each needs one");
    fields.iter().map(|field| field.ident.as_ref().ok_or_else(unnamed)).collect()
}

fn describe(fields: &Fields) -> TokenStream {
    let described = fields.iter().map(|field| {
        let (name, ty, docs) = (&field.ident, &field.ty, docs(&field.attrs));
        quote!(wire::Field::of::<#ty>(stringify!(#name), #docs))
    });
    quote!(vec![#(#described),*])
}

fn describe_variants(data: &DataEnum) -> TokenStream {
    let described = data.variants.iter().map(|variant| {
        let (name, docs, fields) = (&variant.ident, docs(&variant.attrs), describe(&variant.fields));
        quote!(wire::Variant { name: stringify!(#name), docs: #docs, fields: #fields })
    });
    quote!(vec![#(#described),*])
}

fn of_struct(fields: &Fields) -> Result<Bodies> {
    let (names, described) = (names(fields)?, describe(fields));
    Ok(Bodies {
        members: quote!(wire::Members::Struct(#described)),
        write: quote!(Value::List(vec![#(self.#names.into_value()),*])),
        read: quote! {
            let [#(#names),*] = wire::items(value)? else { return Err(Mismatch::of::<Self>(value)) };
            Ok(Self { #(#names: Wire::from_value(#names)?),* })
        },
        none: quote!(Value::Nil),
    })
}

fn of_enum(data: &DataEnum) -> Bodies {
    let names: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
    let numbers: Vec<_> = (1..=names.len() as i64).collect();
    let variants = describe_variants(data);
    Bodies {
        members: quote!(wire::Members::Enum(#variants)),
        write: quote!(Value::Int(match self { #(Self::#names => #numbers),* })),
        read: quote! {
            match value {
                #(Value::Int(#numbers) => Ok(Self::#names),)*
                _ => Err(Mismatch::of::<Self>(value)),
            }
        },
        none: quote!(Value::Int(0)),
    }
}

fn of_union(data: &DataEnum) -> Result<Bodies> {
    let (mut writes, mut reads) = (Vec::new(), Vec::new());
    for (number, variant) in (1i64..).zip(&data.variants) {
        let (name, fields) = (&variant.ident, names(&variant.fields)?);
        writes.push(
            quote!(Self::#name { #(#fields),* } => vec![Value::Int(#number), #(#fields.into_value()),*]),
        );
        reads.push(quote! {
            [Value::Int(#number), #(#fields),*] => Ok(Self::#name { #(#fields: Wire::from_value(#fields)?),* })
        });
    }
    let variants = describe_variants(data);
    Ok(Bodies {
        members: quote!(wire::Members::Union(#variants)),
        write: quote!(Value::List(match self { #(#writes),* })),
        read: quote! {
            match wire::items(value)? {
                #(#reads,)*
                _ => Err(Mismatch::of::<Self>(value)),
            }
        },
        none: quote!(Value::Nil),
    })
}
