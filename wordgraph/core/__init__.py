"""What every part uses and no puzzle owns: errors, limits, reporting and results."""
