void exit(int status);
