fn main() -> discover::Result {
    discover::year()
}
