impl Solution {
    pub fn twice(n: i32) -> i32 {
        n + n
    }
}
