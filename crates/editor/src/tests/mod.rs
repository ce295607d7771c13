mod shell_types;
