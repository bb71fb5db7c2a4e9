packs-too-heavy = This took more than the { $seconds } seconds that the server gives to one pack or file. Try a smaller one, or use the command line.
