//! The layout of `src`: files import downwards only.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::UseTree;
use syn::visit::{self, Visit};

/// Each may import from those after it, as `docs/architecture.md` draws them.
const LAYERS: [&str; 13] = [
    "cli", "ssh", "tui", "text", "import", "table", "review", "trainer", "store", "coach", "bots",
    "games", "poker",
];

/// From the root of the crate.
type ItemPath = Vec<String>;

/// What each file of the product names, in `use` lines and in paths.
struct Imports(BTreeMap<ItemPath, Vec<ItemPath>>);

fn flatten(tree: &UseTree, mut path: ItemPath) -> Vec<ItemPath> {
    match tree {
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|it| flatten(it, path.clone())).collect();
        }
        UseTree::Path(step) => {
            match step.ident.to_string().as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                name => path.push(name.into()),
            }
            return flatten(&step.tree, path);
        }
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            path.push(ident.to_string())
        }
        UseTree::Glob(_) => {}
    }
    vec![path]
}

struct Names {
    module: ItemPath,
    named: Vec<ItemPath>,
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, line: &syn::ItemUse) {
        self.named.extend(flatten(&line.tree, self.module.clone()));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let steps = Vec::from_iter(path.segments.iter().map(|step| step.ident.to_string()));
        if steps.len() > 1 && ["crate", "super"].contains(&steps[0].as_str()) {
            self.named
                .extend(flatten(&syn::parse_str(&steps.join("::")).unwrap(), self.module.clone()));
        }
        visit::visit_path(self, path);
    }

    /// Tests may reach anywhere, and so may `pub(in …)`.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

impl Imports {
    fn read() -> Self {
        let mut imports = Self(BTreeMap::new());
        imports.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        imports
    }

    fn read_folder(&mut self, folder: &Path, module: &[String]) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let own = match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "testing" | "snapshots" | "lib" | "main" => continue,
                name if name.ends_with("_tests") => continue,
                "mod" => module.to_vec(),
                name => [module, &[name.into()]].concat(),
            };
            if path.is_dir() {
                self.read_folder(&path, &own);
                continue;
            }
            let file = syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap();
            let mut names = Names { module: own.clone(), named: Vec::new() };
            names.visit_file(&file);
            self.0.insert(own, names.named);
        }
    }

    /// The file that defines an item, whichever others pass it on.
    fn home_of(&self, item: &[String]) -> Option<&ItemPath> {
        let (file, named) =
            (0..=item.len()).rev().find_map(|length| self.0.get_key_value(&item[..length]))?;
        let name = item.get(file.len());
        let passed_on = named.iter().find(|it| it.last() == name && !item.starts_with(it));
        passed_on.map_or(Some(file), |it| self.home_of(it))
    }

    fn of<'a>(&'a self, file: &'a ItemPath) -> impl Iterator<Item = &'a ItemPath> {
        self.0[file].iter().filter_map(|item| self.home_of(item)).filter(move |it| *it != file)
    }
}

#[test]
fn no_layer_imports_from_one_above_it() {
    let imports = Imports::read();
    let depth =
        |file: &ItemPath| LAYERS.iter().position(|it| *it == file[0]).unwrap_or(LAYERS.len());
    for file in imports.0.keys() {
        for imported in imports.of(file) {
            assert!(depth(imported) >= depth(file), "{file:?} imports {imported:?}");
        }
    }
}

#[test]
fn no_file_imports_itself_by_way_of_others() {
    let imports = Imports::read();
    for file in imports.0.keys() {
        let mut reached = BTreeSet::new();
        let mut ways = vec![vec![file]];
        while let Some(way) = ways.pop() {
            for next in imports.of(way[way.len() - 1]).filter(|it| reached.insert(*it)) {
                assert!(next != file, "these import each other: {way:?}");
                ways.push([&way[..], &[next]].concat());
            }
        }
    }
}
