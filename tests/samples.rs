//! Pipes every `samples/PROBLEM/NAME.in` through the real binary, and expects `NAME.out`.

mod common;

use common::*;
use std::fs;

#[test]
fn every_sample_gives_its_output() {
    let mut failures = Vec::new();
    for binary in BOTH {
        for Sample { path, input, output } in binary.samples() {
            let Outcome { status, stdout, stderr } = binary.run(&[], input);
            if status != Some(0) || stdout != output || !stderr.is_empty() {
                failures.push(format!(
                    "{}\nexpected:\n{output}actual:\n{stdout}{stderr}",
                    path.display()
                ));
            }
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn the_judge_could_give_every_sample() {
    for binary in BOTH {
        for Sample { path, input, .. } in samples_in(&root().join("samples").join(binary.name)) {
            // A pair that a user adds may be saved in any way that the reader forgives.
            let outcome = binary.run(&["stress", "--input", "-", "--", binary.path], input);
            assert_eq!(outcome.status, Some(0), "{}: {outcome:#?}", path.display());
        }
    }
}

#[test]
#[should_panic(expected = "lonely.out")]
fn an_input_without_its_output_fails() {
    let folder = scratch("lonely");
    fs::write(folder.join("lonely.in"), "1 1\n1\n").unwrap();
    samples_in(&folder);
}

#[test]
#[should_panic(expected = "no samples")]
fn an_empty_folder_fails() {
    samples_in(&scratch("empty"));
}
