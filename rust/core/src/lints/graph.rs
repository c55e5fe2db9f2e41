//! Walks of "may cause" graphs, in time proportional to their size and with no recursion, however long a chain is.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};

pub(super) type Graph<N> = BTreeMap<N, BTreeSet<N>>;

/// Every node, each after all that it leads to, unless they lead back to it.
pub(super) fn ends_first<N: Copy + Ord>(graph: &Graph<N>) -> Vec<N> {
    let (mut order, mut seen) = (Vec::new(), BTreeSet::new());
    let mut open: Vec<_> = graph.keys().map(|&node| (node, false)).collect();
    while let Some((node, is_done)) = open.pop() {
        if is_done {
            order.push(node);
        } else if seen.insert(node) {
            open.push((node, true));
            open.extend(graph.get(&node).into_iter().flatten().map(|&next| (next, false)));
        }
    }
    order
}

/// For each node, one that stands for all those that it both leads to and is led to from. This is Kosaraju's method.
pub(super) fn rings<N: Copy + Ord>(graph: &Graph<N>) -> BTreeMap<N, N> {
    let mut reversed = Graph::new();
    for (&from, onward) in graph {
        for &to in onward {
            reversed.entry(to).or_default().insert(from);
        }
    }
    let mut rings = BTreeMap::new();
    for first in ends_first(graph).into_iter().rev() {
        let mut open = Vec::from([first]);
        while let Some(node) = open.pop() {
            if let alloc::collections::btree_map::Entry::Vacant(place) = rings.entry(node) {
                place.insert(first);
                open.extend(reversed.get(&node).into_iter().flatten());
            }
        }
    }
    rings
}
