"""ftp_server.py PORT ROOT PASSWORD: pyftpdlib, which has MLSD, for the user "brand". A cert.pem turns TLS on."""

import logging
import sys
from pathlib import Path

from pyftpdlib.authorizers import DummyAuthorizer
from pyftpdlib.handlers import FTPHandler, TLS_FTPHandler
from pyftpdlib.servers import FTPServer

port, root, password = sys.argv[1:]
handler = FTPHandler
if Path("cert.pem").exists():
    handler = TLS_FTPHandler
    handler.certfile, handler.keyfile = "cert.pem", "key.pem"
    handler.tls_control_required = handler.tls_data_required = True
handler.auth_failed_timeout = 0
handler.authorizer = DummyAuthorizer()
handler.authorizer.add_user("brand", password, root, perm="elradfmw")
logging.basicConfig(level=logging.INFO)
server = FTPServer(("127.0.0.1", int(port)), handler, backlog=500)
server.max_cons = 0
server.serve_forever()
