packs-too-heavy = Ha tardado más de los { $seconds } segundos que el servidor dedica a un paquete o archivo. Prueba con uno más pequeño o usa la línea de órdenes.
