using System;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Security.Cryptography;
using System.Threading;

namespace PresetStudio.Bridge
{
    /// <summary>
    /// Lets Preset Studio capture from this game and play in it. Create it on the game's main thread,
    /// in development builds only, and call Update there every frame.
    /// </summary>
    public sealed class BridgeServer : IDisposable
    {
        internal const int Protocol = 1;

        readonly CancellationTokenSource closing = new CancellationTokenSource();
        readonly TcpListener listener = new TcpListener(IPAddress.Loopback, 0);
        readonly string token = NewToken();
        readonly MainThread mainThread;
        readonly Methods methods;
        readonly Announcement announcement;

        public BridgeServer(IPresetHost host)
        {
            mainThread = new MainThread(closing.Token);
            methods = new Methods(host, mainThread);
            try
            {
                listener.Start();
                announcement = new Announcement(((IPEndPoint)listener.LocalEndpoint).Port, token, host.Game);
            }
            catch
            {
                listener.Stop();
                throw;
            }
            InBackground(Accept);
        }

        /// <summary>The host is called from here and nowhere else.</summary>
        public void Update()
        {
            if (!closing.IsCancellationRequested) mainThread.RunWaitingCalls();
        }

        /// <summary>Withdraws the announcement and ends every thread, since one left in a socket call would hang a domain reload.</summary>
        public void Dispose()
        {
            if (closing.IsCancellationRequested) return;
            closing.Cancel();
            listener.Stop();
            announcement.Withdraw();
        }

        void Accept()
        {
            while (!closing.IsCancellationRequested)
            {
                IgnoringDisconnection(() =>
                {
                    TcpClient client = listener.AcceptTcpClient();
                    InBackground(() => IgnoringDisconnection(() => Serve(client)));
                });
            }
        }

        void Serve(TcpClient client)
        {
            using (client)
            using (closing.Token.Register(client.Close))
            {
                client.NoDelay = true;
                NetworkStream stream = client.GetStream();
                new Connection(stream, methods, token).Serve();
                // Closing with unread input resets the connection, and the client could lose the last reply.
                client.Client?.Shutdown(SocketShutdown.Send);
                stream.ReadTimeout = 1000;
                stream.CopyTo(Stream.Null);
            }
        }

        // An exception that escapes a thread ends the game. A stream that Dispose has closed fails in several ways.
        void IgnoringDisconnection(Action work)
        {
            try
            {
                work();
            }
            catch (Exception error) when (
                closing.IsCancellationRequested || error is IOException || error is SocketException || error is InvalidOperationException)
            {
            }
        }

        static void InBackground(ThreadStart work) => new Thread(work) { IsBackground = true, Name = "Preset Studio" }.Start();

        static string NewToken()
        {
            var bytes = new byte[24];
            using (var random = RandomNumberGenerator.Create()) random.GetBytes(bytes);
            return BitConverter.ToString(bytes).Replace("-", "");
        }
    }
}
