//! `generate`

use crate::common::*;

fn generate(binary: Binary, call: &str) -> String {
    let arguments: Vec<_> = ["generate"].into_iter().chain(call.split_whitespace()).collect();
    binary.run(&arguments, "").quiet()
}

/// FNV-1a.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// People store seeds in place of inputs. Never update these values.
#[test]
fn a_seed_gives_the_same_bytes_for_ever() {
    assert_eq!(generate(BOJ, "7 --size 3"), "3 3\n0 1 1\n3 2 2\n1 3 2\n");
    assert_eq!(generate(SWEA, "7 --size 3x2 --cases 1"), "1\n4 3 2\n0 0 0\n0 2 0\n");
    let over_many_seeds = |binary, options: &str| {
        let seeds = (0..40).chain([u64::MAX]);
        fingerprint(
            &seeds.map(|seed| generate(binary, &format!("{seed} {options}"))).collect::<String>(),
        )
    };
    assert_eq!(over_many_seeds(BOJ, ""), 0x3683_e51b_ec27_9ad1);
    assert_eq!(over_many_seeds(BOJ, "--size 64"), 0xf879_217c_00df_7ffb);
    assert_eq!(over_many_seeds(SWEA, ""), 0x5581_a1a2_a4ac_3501);
    assert_eq!(over_many_seeds(SWEA, "--size 16x16 --marbles 6 --cases 3"), 0x0b78_d49a_d915_0d84);
}

#[test]
fn the_judge_could_give_every_default_input() {
    for binary in BOTH {
        for seed in 0..100 {
            let outcome = binary.run(&["validate"], generate(binary, &seed.to_string()));
            assert_eq!(outcome.status, Some(0), "seed {seed}: {outcome:?}");
        }
    }
}

#[test]
fn options_reach_our_own_limits() {
    assert!(generate(BOJ, "1 --size 64").starts_with("64 "));
    let input = generate(SWEA, "1 --size 16x1 --marbles 6 --cases 70");
    assert!(input.starts_with("70\n6 16 1\n"));
    assert_eq!(SWEA.run(&[], input).quiet().lines().count(), 70);
}

#[test]
fn without_a_seed_each_call_differs() {
    assert_ne!(generate(SWEA, ""), generate(SWEA, ""));
}
