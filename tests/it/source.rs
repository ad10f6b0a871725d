//! Reads the program's own source, to see what each file depends on.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// A path such as `crate::house::House`, one name an element.
pub type Names = Vec<String>;

/// A file of the program, without its tests.
pub struct SourceFile {
    pub file: PathBuf,
    /// Begins with `crate`.
    pub module: Names,
    /// Every path that it names, in imports, code and macros. Each begins with `crate` or with the
    /// name of another crate, and that of a glob import ends with `*`.
    ///
    /// A path is as the file has it: a re-export is not followed to where the item is defined. What
    /// the file does not import by name, such as `Vec::new`, stays as it is written.
    pub paths: BTreeSet<Names>,
}

/// Every file that `lib.rs` leads to, but for those that only tests use.
pub fn source_files() -> Vec<SourceFile> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    let mut unread = vec![vec!["crate".to_owned()]];
    while let Some(module) = unread.pop() {
        let folder = src.join(module[1..].join("/"));
        let file = match module.len() {
            1 => src.join("lib.rs"),
            _ if folder.join("mod.rs").exists() => folder.join("mod.rs"),
            _ => folder.with_extension("rs"),
        };
        let reader = Reader::of(&fs::read_to_string(&file).unwrap(), &module);
        let paths = reader.absolute_paths();
        unread.extend(reader.child_files);
        files.push(SourceFile {
            file,
            module,
            paths,
        });
    }
    files
}

#[derive(Default)]
struct Reader {
    /// The module that is being read. A file may have others within it.
    module: Names,
    child_files: Vec<Names>,
    /// Each path as it is written, after the module that it is written in.
    written: Vec<(Names, Names)>,
    /// What a name in a module stands for, as it is written.
    meanings: BTreeMap<(Names, String), Names>,
}

impl Reader {
    fn of(source: &str, module: &[String]) -> Self {
        let mut reader = Self {
            module: module.to_vec(),
            ..Self::default()
        };
        reader.visit_file(&syn::parse_file(source).unwrap());
        reader
    }

    fn absolute_paths(&self) -> BTreeSet<Names> {
        let written = self.written.iter();
        written
            .map(|(module, path)| self.absolute(module, path))
            .collect()
    }

    fn absolute(&self, module: &[String], path: &[String]) -> Names {
        let (first, rest) = path.split_first().unwrap();
        let meaning = self.meanings.get(&(module.to_vec(), first.clone()));
        let start = match meaning {
            // `use time::time` must not explain itself for ever.
            Some(meaning) if meaning[0] != *first => self.absolute(module, meaning),
            _ if first == "self" => module.to_vec(),
            _ if first == "super" => module[..module.len() - 1].to_vec(),
            _ => vec![first.clone()],
        };
        rest.iter().fold(start, |mut whole, name| {
            match name.as_str() {
                "super" => drop(whole.pop()),
                "self" => {}
                _ => whole.push(name.clone()),
            }
            whole
        })
    }

    /// One name alone is a variable, or else an item whose import is noted anyway.
    fn note(&mut self, path: Names) {
        if path.len() > 1 {
            self.written.push((self.module.clone(), path));
        }
    }

    fn import(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &dyn ToString| [before, &[name.to_string()]].concat();
        let (path, name) = match tree {
            UseTree::Path(it) => return self.import(&with(&it.ident), &it.tree),
            UseTree::Group(it) => return it.items.iter().for_each(|it| self.import(before, it)),
            UseTree::Glob(_) => return self.note(with(&"*")),
            UseTree::Name(it) if it.ident == "self" => {
                (before.to_vec(), before.last().unwrap().clone())
            }
            UseTree::Name(it) => (with(&it.ident), it.ident.to_string()),
            UseTree::Rename(it) => (with(&it.ident), it.rename.to_string()),
        };
        self.written.push((self.module.clone(), path.clone()));
        self.meanings.insert((self.module.clone(), name), path);
    }

    /// A macro's arguments need not be Rust, so any names with `::` between count as a path.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Names::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(it) if it.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 || !matches!(token, TokenTree::Ident(_)) {
                self.note(std::mem::take(&mut path));
            }
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                _ => {}
            }
        }
        self.note(path);
    }
}

impl Visit<'_> for Reader {
    fn visit_item(&mut self, item: &Item) {
        let attributes = match item {
            Item::Const(it) => &it.attrs[..],
            Item::Fn(it) => &it.attrs,
            Item::Impl(it) => &it.attrs,
            Item::Mod(it) => &it.attrs,
            Item::Use(it) => &it.attrs,
            _ => &[],
        };
        if !attributes.iter().any(is_for_tests) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !method.attrs.iter().any(is_for_tests) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_mod(&mut self, child: &syn::ItemMod) {
        let name = child.ident.to_string();
        let key = (self.module.clone(), name.clone());
        self.meanings.insert(key, vec!["self".into(), name.clone()]);
        self.module.push(name);
        if child.content.is_none() {
            self.child_files.push(self.module.clone());
        }
        visit::visit_item_mod(self, child);
        self.module.pop();
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.import(&[], &import.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|it| it.ident.to_string());
        self.note(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, attribute: &syn::MetaList) {
        self.visit_path(&attribute.path);
        self.read_tokens(attribute.tokens.clone());
    }

    /// `pub(in crate::cli)` tells who may use an item, and uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn is_for_tests(attribute: &Attribute) -> bool {
    attribute.meta.require_list().is_ok_and(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        list.path.is_ident("cfg") && ["test", "any(fuzzing,test)"].contains(&condition.as_str())
    })
}

#[test]
fn every_way_to_write_a_path_is_found() {
    let cases = [
        (
            "use crate::{server, cli::run};",
            "crate::cli::run crate::server",
        ),
        (
            "use std::{fs, io::{self, Read}};",
            "std::fs std::io std::io::Read",
        ),
        ("use super::super::store::*;", "crate::store::*"),
        (
            "use std as s; fn f() { s::env::args(); }",
            "std std::env::args",
        ),
        (
            "use super::lore; type T = lore::Lore;",
            "crate::house::lore crate::house::lore::Lore",
        ),
        (
            "mod part; use part::Thing;",
            "crate::house::locks::part::Thing",
        ),
        (
            "mod inner { use super::super::State; }",
            "crate::house::State",
        ),
        ("fn f(x: Vec<::std::fs::File>) {}", "std::fs::File"),
        (
            "fn f() { vec![(a, crate::cli::run()); 2]; }",
            "crate::cli::run",
        ),
        ("#[derive(thiserror::Error)] struct E;", "thiserror::Error"),
        ("pub(in crate::house) fn f() { \"crate::cli\"; }", ""),
        (
            "#[cfg(test)] mod tests { use std::fs; } use std::io;",
            "std::io",
        ),
        ("#[cfg(not(test))] use std::fs;", "std::fs"),
    ];
    for (source, expected) in cases {
        let module = ["crate", "house", "locks"].map(String::from);
        let paths = Reader::of(source, &module).absolute_paths();
        let found: Vec<_> = paths.iter().map(|path| path.join("::")).collect();
        assert_eq!(found.join(" "), expected, "{source}");
    }
}
