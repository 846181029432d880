"""A folder for each puzzle: its public class, its results and its solvers."""
