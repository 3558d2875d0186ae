"""ftp_server.py PORT ROOT PASSWORD plain|tls: pyftpdlib, which has MLSD, for the user "brand"."""

import logging
import sys

from pyftpdlib.authorizers import DummyAuthorizer
from pyftpdlib.handlers import FTPHandler, TLS_FTPHandler
from pyftpdlib.servers import FTPServer

port, root, password, security = sys.argv[1:]
handler = TLS_FTPHandler if security == "tls" else FTPHandler
handler.certfile, handler.keyfile = "cert.pem", "key.pem"
handler.auth_failed_timeout = 0
handler.authorizer = DummyAuthorizer()
handler.authorizer.add_user("brand", password, root, perm="elradfmw")
logging.basicConfig(level=logging.INFO)
server = FTPServer(("127.0.0.1", int(port)), handler, backlog=500)
server.max_cons = 0
server.serve_forever()
