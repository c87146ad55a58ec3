// It takes no name from the package, which a bundler must keep all the same.
import "nova-console";
