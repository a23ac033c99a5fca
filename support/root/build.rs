fn main() -> discover::Result {
    discover::root()
}
